import * as z from "zod";

/** The desktop app's MCP server for its browser. */
export const BrowserEndpoint = z.strictObject({ url: z.string(), token: z.string() });
export type BrowserEndpoint = z.infer<typeof BrowserEndpoint>;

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
