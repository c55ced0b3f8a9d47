import * as z from "zod";
import { MAX_TERMINAL_INPUT_CHARS, MAX_TERMINAL_SIZE } from "../terminals.ts";

/** What a client sends on a terminal's socket. */
export const TerminalRequest = z.discriminatedUnion("type", [
  z
    .strictObject({ type: z.enum(["input", "bytes"]), data: z.string().max(MAX_TERMINAL_INPUT_CHARS) })
    .describe("`bytes` has one byte a character, as old mouse reports do."),
  z.strictObject({
    type: z.literal("resize"),
    cols: z.int().min(2).max(MAX_TERMINAL_SIZE.cols),
    rows: z.int().min(1).max(MAX_TERMINAL_SIZE.rows),
  }),
  z
    .strictObject({ type: z.literal("ack"), chars: z.int().min(0) })
    .describe("How many characters of `output` have been drawn."),
]);
export type TerminalRequest = z.infer<typeof TerminalRequest>;
