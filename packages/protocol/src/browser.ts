import * as z from "zod";

/** The desktop app's MCP server for its browser. */
const BrowserEndpoint = z.strictObject({ url: z.string(), token: z.string() });
export type BrowserEndpoint = z.infer<typeof BrowserEndpoint>;

/** Only the gateway calls these. They have no HTTP route. */
export const browserParams = {
  /** Says that there is a browser. It is answered when a chat first needs it. */
  "browser.offer": z.strictObject({}),
  "browser.connect": z.union([BrowserEndpoint, z.strictObject({ problem: z.string() })]),
};

export interface BrowserResults {
  "browser.offer": { isNeeded: boolean };
  "browser.connect": object;
}

/** What the model asks of the browser. */
export const BrowserAction = z.object({
  action: z.enum(["open", "snapshot", "screenshot", "console", "click", "type", "select", "scroll", "back"]),
  url: z.string().optional(),
  ref: z.string().optional(),
  text: z.string().optional(),
  submit: z.boolean().optional(),
  screens: z.number().optional(),
});
export type BrowserAction = z.infer<typeof BrowserAction>;

/** What an action is aimed at, as the user is shown it. */
export const BrowserTarget = z.object({ url: z.string(), element: z.string().optional() });
export type BrowserTarget = z.infer<typeof BrowserTarget>;

/** The structured part of a result of the browser's MCP tools. */
export interface BrowserReport {
  url?: string;
  title?: string;
  element?: string;
  /** `held`: the user has the page, so nothing was done and the call is to be made again. */
  failure?: "held" | "stale" | "blocked" | "invalid_arguments" | "not_found" | "timeout" | "other";
}
