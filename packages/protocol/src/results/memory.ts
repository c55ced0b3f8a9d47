import * as z from "zod";
import type { memoryParams } from "../params/memory.ts";
import type { ResultSchemas } from "./inference.ts";

export const Lesson = z.object({
  id: z.string(),
  workspace: z
    .string()
    .describe("Its folder. In PostgreSQL, the name that teammates share, such as `example.com/team/shop/api`."),
  text: z.string(),
  evidence: z
    .array(z.object({ chatId: z.string(), turnId: z.string(), summary: z.string(), at: z.string() }))
    .describe("The accepted turns that it came from, newest first."),
  contradicts: z.array(z.string()).describe("The ids of lessons that say otherwise."),
  edited: z.boolean().optional().describe("The user wrote this text."),
  createdAt: z.iso.datetime(),
  updatedAt: z.iso.datetime(),
});
export type Lesson = z.infer<typeof Lesson>;

export const LessonList = z.object({
  lessons: z.array(Lesson),
  store: z.enum(["sqlite", "postgres"]),
  pending: z.int().optional().describe("How many accepted turns have not been learned from yet."),
});
export type LessonList = z.infer<typeof LessonList>;

export const memoryResults = {
  "memory.list": LessonList,
  "memory.edit": Lesson,
  "memory.learn": z.object({ pending: z.int(), problem: z.string().optional() }),
  "memory.delete": z.object({ lessonId: z.string() }),
} satisfies ResultSchemas<typeof memoryParams>;
