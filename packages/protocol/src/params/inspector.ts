import * as z from "zod";
import { MAX_LOCATED_PATHS } from "../constants.ts";
import { chat } from "./fields.ts";

const path = z.string().min(1).max(4096);

export const inspectorParams = {
  "steps.list": () =>
    z.strictObject({ ...chat, turnId: z.string().optional() }).describe("With no `turnId`, the latest turn."),
  "steps.request": () => z.strictObject({ ...chat, turnId: z.string(), step: z.int().min(1) }),
  "files.locate": () => z.strictObject({ ...chat, paths: z.array(path).max(MAX_LOCATED_PATHS) }),
  "files.view": () =>
    z
      .strictObject({ ...chat, path, reveal: z.boolean().optional() })
      .describe(
        "`reveal` is the user's further click: without it a secret file is withheld, and tokens in others are masked.",
      ),
  "images.fetch": () => z.strictObject({ url: z.string().min(1).max(8000) }),
};
