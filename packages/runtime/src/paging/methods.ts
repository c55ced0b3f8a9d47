import type { Methods, PagingResults } from "@tiller/protocol";
import { withoutTokens } from "../masking.ts";
import type { MethodParts } from "../methods.ts";
import { readPage } from "./page.ts";

export function createPagingMethods({ chats, store }: MethodParts): Pick<Methods, keyof PagingResults> {
  return {
    "events.page": async ({ chatId, ...place }) =>
      withoutTokens(readPage(store, { ...place, chatId: chats.get(chatId).id })),
  };
}
