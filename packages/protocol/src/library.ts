import * as z from "zod";
import type { LogEvent } from "./events.ts";
import { Usage } from "./usage.ts";

export const libraryEvents = [
  /** A model's reply that is no title is still paid for, so `title` can be missing. */
  z.object({
    type: z.literal("chat.titled"),
    by: z.enum(["user", "model"]),
    title: z.string().optional(),
    ofTurnId: z.string().optional(),
    usage: Usage.optional(),
    cost: z.number().optional(),
  }),
  z.object({ type: z.literal("chat.pinned"), pinned: z.boolean() }),
  /** The chat's folder is now at `to`. Earlier events keep the paths that they had. */
  z.object({ type: z.literal("workspace.moved"), from: z.string(), to: z.string() }),
] as const;

export interface ChatLabels {
  readonly title?: string | undefined;
  readonly titledBy?: "user" | "model";
  readonly pinned: boolean;
}

/** Folds a chat's title and pin. A title from the user is never replaced by one from a model. */
export function withLabel(labels: ChatLabels, event: LogEvent): ChatLabels {
  if (event.type === "chat.pinned") return { ...labels, pinned: event.pinned };
  if (event.type !== "chat.titled" || (event.by === "model" && labels.titledBy === "user")) return labels;
  return { ...labels, title: event.title ?? labels.title, titledBy: event.by };
}
