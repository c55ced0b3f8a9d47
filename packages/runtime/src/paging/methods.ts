import type { Methods, PagingResults } from "@tiller/protocol";
import type { MethodParts } from "../methods.ts";

export function createPagingMethods(_parts: MethodParts): Pick<Methods, keyof PagingResults> {
  return { "events.page": async () => ({}) };
}
