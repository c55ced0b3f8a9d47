import * as z from "zod";
import { chat } from "./fields.ts";

export const libraryParams = {
  "chats.search": () =>
    z
      .strictObject({ query: z.string().max(1000).optional() })
      .describe("An empty query only brings the index up to date."),
  "chats.rename": () =>
    z.strictObject({
      ...chat,
      title: z
        .string()
        .max(200)
        .refine((title) => /[^\s\p{Cc}]/u.test(title), "the title is empty"),
    }),
  "chats.pin": () => z.strictObject({ ...chat, pinned: z.boolean() }),
  "chats.getWorkspace": () => z.strictObject(chat),
  "chats.setWorkspace": () =>
    z
      .strictObject({ ...chat, workspace: z.string().min(1) })
      .describe("Says where a missing workspace is now. The other chats that worked in it follow."),
  "chats.export": () => z.strictObject(chat),
  "chats.scratch": () => z.strictObject(chat),
  "chats.delete": () => z.strictObject(chat),
};
