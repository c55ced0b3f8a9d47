import type { AttachmentResults, Methods } from "@tiller/protocol";
import type { MethodParts } from "../methods.ts";

export function createAttachmentMethods(_parts: MethodParts): Pick<Methods, keyof AttachmentResults> {
  return { "files.find": async () => ({}) };
}
