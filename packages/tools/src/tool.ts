import type { ToolIo, ToolResult } from "@tiller/agent";
import type { Effect } from "@tiller/protocol";
import type { ChatShell } from "@tiller/shell";
import type { Workspace } from "@tiller/workspace";
import type * as z from "zod";
import type { Tracking } from "./undo.ts";

interface ToolLimits {
  readonly maxReadLines: number;
  readonly maxOutputChars: number;
  readonly maxSearchChars: number;
  readonly shellTimeoutSeconds: number;
}

/** The content-addressed store, as far as tools need it. */
export interface Blobs {
  /** Gives the SHA-256 in hex. */
  put(bytes: Uint8Array): string;
  /** Moves a finished file into the store. */
  adopt(path: string): Promise<string>;
  /** The file of the blob whose hash begins with these 16 or more hex digits. */
  locate(hashOrPrefix: string): string | undefined;
}

export interface ToolContext {
  readonly workspace: Workspace;
  readonly shell: ChatShell;
  readonly blobs: Blobs;
  readonly tracking: Tracking;
  readonly limits: ToolLimits;
  /** Asked each time, as the user can switch models during a turn. */
  modelTakesImages(): boolean;
  /** Of the skills loaded so far. Sandboxed commands may read them. */
  readonly skillFolders?: () => readonly string[];
  /** `ALLOW_EXTERNAL_PROCESS_CONTROL`. */
  readonly mayStopAnyProcess: boolean;
}

export interface Tool<Input = unknown, Effects extends Effect[] = Effect[]> {
  readonly name: string;
  readonly description: string;
  readonly input: z.ZodType<Input>;
  /** The JSON Schema that the model is shown, for a tool whose schema is not ours. `input` then only has to be lenient. */
  readonly parameters?: Record<string, unknown>;
  /** Other names that models give our arguments, such as `{ file_path: "path" }`. They are not advertised. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** What the call would do. It must change nothing: it runs before approval, and again after. */
  effects(input: Input, context: ToolContext): Effects | Promise<Effects>;
  /** Gets the effects that were allowed. A string is a successful result. */
  run(input: Input, context: ToolContext & ToolIo & { effects: Effects }): Promise<string | ToolResult>;
}

export function defineTool<Input, Effects extends Effect[] | [Effect]>(tool: Tool<Input, Effects>): Tool {
  return tool;
}
