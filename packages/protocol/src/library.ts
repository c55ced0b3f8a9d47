import * as z from "zod";
import type { LogEvent } from "./events.ts";
import type { ChatSummary } from "./methods.ts";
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

export interface SearchHit {
  chatId: string;
  /** How many of its messages match. */
  count: number;
  /** The last of them, with the text around the match. Null if only the title matches. */
  message: { seq: number; messageId: string; before: string; match: string; after: string } | null;
}

const chat = { chatId: z.string().min(1).max(200) };

export const libraryParams = {
  /** An empty query only brings the index up to date. */
  "chats.search": z.strictObject({ query: z.string().max(1000).optional() }),
  "chats.rename": z.strictObject({
    ...chat,
    title: z
      .string()
      .max(200)
      .regex(/[^\s\p{Cc}]/u, "the title is empty"),
  }),
  "chats.pin": z.strictObject({ ...chat, pinned: z.boolean() }),
  "chats.export": z.strictObject(chat),
  "chats.scratch": z.strictObject(chat),
  "chats.delete": z.strictObject(chat),
};

export interface LibraryResults {
  /** `more`: other chats match too. `indexing`: older chats have yet to be read, so ask again. */
  "chats.search": { hits: SearchHit[]; more: boolean; indexing: boolean };
  "chats.rename": ChatSummary;
  "chats.pin": ChatSummary;
  "chats.export": { fileName: string; markdown: string };
  /** The scratch folder that would be deleted with the chat, with the first names in it. */
  "chats.scratch": { scratch: { path: string; count: number; names: string[] } | null };
  /** With `unfinished`, the chat is gone, and this kept some of its data from being erased. Tiller tries again. */
  "chats.delete": { chatId: string; unfinished?: string };
}
