import * as z from "zod";
import { Usage } from "./usage.ts";

export interface Lesson {
  id: string;
  /** Its folder. In PostgreSQL, the name that teammates share, such as `example.com/team/shop/api`. */
  workspace: string;
  text: string;
  /** The accepted turns that it came from, newest first. */
  evidence: { chatId: string; turnId: string; summary: string; at: string }[];
  /** The ids of lessons that say otherwise. */
  contradicts: string[];
  /** The user wrote this text. */
  edited?: boolean;
  createdAt: string;
  updatedAt: string;
}

export interface LessonList {
  lessons: Lesson[];
  store: "sqlite" | "postgres";
  /** How many accepted turns have not been learned from yet. */
  pending?: number;
}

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
