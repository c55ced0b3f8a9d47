import { type AttachmentResults, type Methods, TillerError } from "@tiller/protocol";
import { withoutKeys, withoutTokens } from "../masking.ts";
import type { MethodParts } from "../methods.ts";
import { existingFolder } from "../workspaces/existing-folder.ts";
import type { FileFinder } from "./file-finder.ts";
import { readStoredText } from "./stored.ts";
import { UploadParts } from "./upload-parts.ts";

const PAGE_BYTES = 100_000;

export function createAttachmentMethods({
  blobs,
  chats,
  profiles,
}: MethodParts): Pick<Methods, keyof AttachmentResults> {
  const uploads = new UploadParts();
  let finder: Promise<FileFinder> | undefined;
  return {
    "attachments.addPart": async ({ base64 }) => ({ partId: uploads.add(base64) }),
    async "attachments.add"({ name: given, base64, partIds = [] }) {
      const name = given.replace(/\p{Cc}/gu, " ").toWellFormed();
      const file = uploads.join(name, partIds, base64);
      const { attachmentContent } = await import("@tiller/tools/attachments");
      const { mediaType, bytes } = await attachmentContent(name, file);
      return { name, mediaType, blob: blobs.put(bytes), size: bytes.length };
    },
    async "attachments.read"({ blob, offset = 0 }) {
      const page = readStoredText(blobs, blob, offset, PAGE_BYTES);
      if (page === undefined) throw new TillerError("not_found", "Tiller no longer has this attachment.");
      const isLast = !readStoredText(blobs, blob, offset + Buffer.byteLength(page), 4);
      // A page ends between words where it can, so that no key is cut in two and then missed.
      const text = isLast ? page : page.slice(0, Math.max(page.lastIndexOf("\n"), page.lastIndexOf(" ")) + 1) || page;
      const next = isLast ? null : offset + Buffer.byteLength(text);
      return { text: withoutTokens(withoutKeys(text, profiles.secrets)), next };
    },
    "chats.sent": async ({ chatId }) => ({ texts: withoutTokens(chats.stateOf(chatId).sent) }),
    async "files.find"({ workspace, query, again = false }) {
      finder ??= import("./file-finder.ts").then(({ FileFinder }) => new FileFinder());
      return (await finder).find(existingFolder(workspace), query, again);
    },
  };
}
