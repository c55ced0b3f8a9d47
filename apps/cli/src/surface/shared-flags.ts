import { several, text, toggle } from "./command.ts";

export const HOST_FLAGS = {
  gateway: text("URL", "Use a running gateway; its token is #token= in the URL, or TILLER_TOKEN"),
};

/** For a command that asks the runtime, and prints its answer. */
export const REPORT_FLAGS = { json: toggle("Print one line of JSON"), ...HOST_FLAGS };

export function chatFlag(about: string): ReturnType<typeof text> {
  return { ...text("NAME", about), alias: "session" };
}

export const CHAT_FLAGS = { chat: chatFlag("The chat, by name or id"), ...REPORT_FLAGS };

export const IN_WORKSPACE = { workspace: { ...text("DIR", "The folder (default: this one)"), default: "." } };

export const MODEL_FLAGS = {
  profile: text("NAME", 'Use a saved model profile: see "tiller models"'),
  provider: text("NAME", "Use this provider: openai, gemini or anthropic"),
  model: text("NAME", "Use this model"),
  "base-url": text("URL", "Use the model server at this address"),
  effort: text("LEVEL", "How hard it thinks: none, minimal, low, medium, high or xhigh"),
};

export const LIMIT_FLAGS = {
  "max-steps": text("N", "Stop after N model requests"),
  "max-tool-calls": text("N", "Stop after N tool calls"),
  "max-output-tokens": text("N", "Stop once the model has written N tokens"),
  "max-tokens": text("N", "Stop after N tokens in and out, over all requests"),
  timeout: text("TIME", "Stop after this much work: seconds, or as in 15m or 2h"),
};

/** What a new chat is made with. */
export const OPENING_FLAGS = {
  workspace: text("DIR", "The folder to work in (default: this one)"),
  mode: text("MODE", "read-only, ask (default), edits or auto"),
  agent: text("NAME", "The agent profile of a new chat (default: assistant)"),
  skills: text("A,B", "Load these skills into a new chat from the start"),
};

/** Those that stand for settings. */
export const SETTING_FLAGS = {
  ...MODEL_FLAGS,
  protect: several("GLOB", "Let nothing change these paths of the workspace (any number of times)"),
  "log-format": text("FORMAT", "Of the app's log: text or json"),
  "log-level": text("LEVEL", "Of the app's log: debug, info, warn or error"),
};

export const TURN_FLAGS = {
  yes: toggle("Allow what would be asked, except the kinds of --allow"),
  allow: several("KINDS", "Allow these too: secrets, outside, host (comma-separated)"),
  acceptance: text("MODE", "Have another agent test the change: auto (default), always or off"),
  subagents: text("MODE", "smart (default), on or off"),
  ...SETTING_FLAGS,
  ...LIMIT_FLAGS,
};
