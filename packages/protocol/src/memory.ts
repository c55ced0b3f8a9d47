import * as z from "zod";
import { Usage } from "./usage.ts";

const recalled = z.array(z.object({ id: z.string(), text: z.string(), disputed: z.boolean().optional() }));

export const memoryEvents = [
  /** `note` is what the model is told. */
  z.object({ type: z.literal("memory.recalled"), lessons: recalled, note: z.string() }),
  /** It comes in the background, after its turn. */
  z.object({
    type: z.literal("memory.learned"),
    ofTurnId: z.string(),
    lessons: recalled,
    usage: Usage.optional(),
    cost: z.number().optional(),
  }),
] as const;
