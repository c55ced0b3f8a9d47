import * as z from "zod";
import { ACCESS_LEVELS, GUARDS } from "./constants.ts";

/** Why a call needs approval, in plain words. */
export const Reason = z.object({ text: z.string(), guard: z.enum(GUARDS).optional() });
export type Reason = z.infer<typeof Reason>;

/** What a saved rule covers. `files` stands for every file tool, and `shell` for commands and jobs. */
export const Grant = z.discriminatedUnion("tool", [
  z.object({
    tool: z.literal("files"),
    access: z.enum(["read", "secret", "write", "delete"]),
    /** A file, or a folder with all in it. `.` is the workspace. */
    path: z.string(),
  }),
  z.object({
    tool: z.literal("shell"),
    /** An allowance covers the lower levels too. A denial covers all three. */
    access: z.enum(ACCESS_LEVELS),
    prefix: z.array(z.string()),
    /** With host access, the rule lapses when the agent changes the workspace. */
    projectScript: z.boolean(),
  }),
  /** Fetching any address of this origin. With `private`, although it lies in a private network. */
  z.object({ tool: z.literal("web"), origin: z.string(), private: z.boolean() }),
  /** Opening, clicking and typing in the built-in browser, on pages of this origin. */
  z.object({ tool: z.literal("browser"), origin: z.string() }),
  /** Every tool of this MCP server or extension. */
  z.object({ tool: z.literal("server"), source: z.enum(["mcp", "extension"]), server: z.string() }),
]);
export type Grant = z.infer<typeof Grant>;
