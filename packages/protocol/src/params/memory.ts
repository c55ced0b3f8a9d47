import * as z from "zod";
import { id, path } from "./fields.ts";

export const memoryParams = {
  "memory.list": () => z.strictObject({ workspace: path.optional(), query: z.string().max(1000).optional() }),
  "memory.edit": () => z.strictObject({ lessonId: id, text: z.string().trim().min(1).max(1000) }),
  "memory.learn": () => z.strictObject({}).describe("Finishes the lessons that are waiting to be distilled."),
  "memory.delete": () => z.strictObject({ lessonId: id }),
};
