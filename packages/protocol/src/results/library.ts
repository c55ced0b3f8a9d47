import * as z from "zod";
import type { libraryParams } from "../params/library.ts";
import { ChatSummary } from "./chats.ts";
import type { Inferred, ResultSchemas } from "./inference.ts";

export const SearchHit = z.object({
  chatId: z.string(),
  count: z.int().describe("How many of its messages match."),
  message: z
    .object({ seq: z.int(), messageId: z.string(), before: z.string(), match: z.string(), after: z.string() })
    .nullable()
    .describe("The last of them, with the text around the match. Null if only the title matches."),
});
export type SearchHit = z.infer<typeof SearchHit>;

export const libraryResults = {
  "chats.search": z
    .object({ hits: z.array(SearchHit), more: z.boolean(), indexing: z.boolean() })
    .describe("`more`: other chats match too. `indexing`: older chats have yet to be read, so ask again."),
  "chats.rename": ChatSummary,
  "chats.pin": ChatSummary,
  "chats.getWorkspace": z.object({
    workspace: z.string(),
    missing: z.boolean().describe("No folder is at this path, so the chat cannot go on until it is told where it is."),
  }),
  "chats.setWorkspace": z.object({ chat: ChatSummary, others: z.int().describe("How many other chats followed.") }),
  "chats.export": z.object({ fileName: z.string(), markdown: z.string() }),
  "chats.scratch": z
    .object({ scratch: z.object({ path: z.string(), count: z.int(), names: z.array(z.string()) }).nullable() })
    .describe("The scratch folder that would be deleted with the chat, with the first names in it."),
  "chats.delete": z
    .object({ chatId: z.string(), unfinished: z.string().optional() })
    .describe(
      "With `unfinished`, the chat is gone, and this kept some of its data from being erased. Tiller tries again.",
    ),
} satisfies ResultSchemas<typeof libraryParams>;
export type LibraryResults = Inferred<typeof libraryResults>;
