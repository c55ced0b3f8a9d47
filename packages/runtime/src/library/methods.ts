import type { LibraryResults, Methods } from "@tiller/protocol";
import type { MethodParts } from "../methods.ts";

export function createLibraryMethods(_parts: MethodParts): Pick<Methods, keyof LibraryResults> {
  return { "chats.search": async () => ({}) };
}
