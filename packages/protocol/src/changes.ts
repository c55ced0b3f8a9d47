import * as z from "zod";

/** Something that undo will not bring back, said before the call runs. */
export const UndoGap = z.object({
  kind: z.enum([
    "host",
    "beyond-files",
    "network-share",
    "too-many",
    "too-large",
    "big-file",
    "placeholder",
    "unreadable",
    "untracked",
  ]),
  text: z.string(),
});
export type UndoGap = z.infer<typeof UndoGap>;
