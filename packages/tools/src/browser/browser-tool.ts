import type { ToolResult } from "@tiller/agent";
import { type BrowseEffect, BrowserAction, type BrowserReport, type BrowserTarget } from "@tiller/protocol";
import { defineTool, type Tool } from "../tool.ts";
import { ToolError } from "../tool-error.ts";

export interface BrowserReply extends BrowserReport {
  text: string;
  image?: { mediaType: string; base64: string } | undefined;
}

/** One chat's page. */
export interface BrowserLink {
  /** What the action is aimed at. Its failures hold no text of the page. */
  aim(action: BrowserAction): Promise<BrowserReply>;
  /** Refused unless the page and the element are still `approved`. */
  act(action: BrowserAction, approved: BrowserTarget, signal: AbortSignal): Promise<BrowserReply>;
}

const MAX_TEXT_CHARS = 20_000;
const MAX_URL_CHARS = 8000;
const NEEDS: Partial<Record<BrowserAction["action"], (keyof BrowserAction)[]>> = {
  open: ["url"],
  click: ["ref"],
  type: ["ref", "text"],
  select: ["ref", "text"],
};

async function planOpening(address: string): Promise<BrowseEffect> {
  const url = address.length <= MAX_URL_CHARS ? URL.parse(address) : null;
  if (!url || !["http:", "https:"].includes(url.protocol) || url.username || url.password) {
    const rule = `It must start with http:// or https://, hold no user name or password, and have at most ${MAX_URL_CHARS} characters.`;
    throw new ToolError(`The browser does not open this address. ${rule}`, "invalid_arguments");
  }
  const { looksPrivate } = await import("../web/private-address.ts");
  return { kind: "browse", action: "open", url: url.href, private: looksPrivate(url) };
}

async function plan(input: BrowserAction, link: BrowserLink): Promise<BrowseEffect> {
  const { action, text, submit } = input;
  const missing = NEEDS[action]?.filter((name) => input[name] === undefined);
  if (missing?.length) throw new ToolError(`${action} needs ${missing.join(" and ")}.`, "invalid_arguments");
  if (text && text.length > MAX_TEXT_CHARS)
    throw new ToolError(`The text is over the limit of ${MAX_TEXT_CHARS} characters.`, "invalid_arguments");
  if (action === "open") return planOpening(input.url ?? "");

  const { failure, text: problem, url = "", element } = await link.aim(input);
  if (failure) throw new ToolError(problem, failure === "held" ? "blocked" : failure);
  const on = { kind: "browse", url, element } as const;
  if (action === "type") return { ...on, action, text, ...(submit && { submit }) };
  if (action === "select") return { ...on, action, text };
  return { ...on, action: action === "click" || action === "scroll" || action === "back" ? action : "look" };
}

/** One tool for every action, as each tool's schema is paid for in every request. */
export function browserTool(link: BrowserLink): Tool {
  return defineTool({
    name: "browser",
    description:
      "Use a web page in the built-in browser. Results list elements with refs. type replaces a field's text; submit presses Enter. select takes text. Negative screens scroll up.",
    input: BrowserAction,
    aliases: { element: "ref", value: "text", option: "text" },
    async effects(input, { modelTakesImages }) {
      if (input.action === "screenshot" && !modelTakesImages())
        throw new ToolError("This model does not take images. Use the action snapshot.", "wrong_tool");
      return [await plan(input, link)];
    },
    async run(input, { effects: [{ url, element }], blobs, signal }): Promise<ToolResult> {
      let reply: BrowserReply;
      do reply = await link.act(input, { url, element }, signal);
      while (reply.failure === "held");
      const { failure, text, image, title } = reply;
      return {
        status: failure ? "error" : "ok",
        errorKind: failure,
        output: text,
        images: image && [{ mediaType: image.mediaType, blob: blobs.put(Buffer.from(image.base64, "base64")) }],
        untrusted: `the page ${URL.parse(reply.url ?? url)?.origin ?? ""} in the built-in browser`,
        sources: reply.url ? [{ title: title || reply.url, url: reply.url }] : undefined,
      };
    },
  });
}
