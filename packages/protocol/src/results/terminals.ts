import * as z from "zod";

export const TerminalSummary = z.object({
  id: z.string(),
  number: z.int().describe("Tells it from the others that are open."),
  workspace: z.string(),
  shell: z.string().describe("Such as `zsh`."),
});
export type TerminalSummary = z.infer<typeof TerminalSummary>;

export const TerminalMessage = z.union([
  z
    .object({ type: z.literal("screen"), data: z.string(), cols: z.int(), rows: z.int() })
    .describe("Comes first. Written to an empty terminal of that size, it draws all that came before."),
  z.object({ type: z.literal("output"), data: z.string() }),
  z.object({ type: z.literal("exit"), exitCode: z.int() }),
]);
export type TerminalMessage = z.infer<typeof TerminalMessage>;
