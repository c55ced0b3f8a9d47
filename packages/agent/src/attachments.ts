import { type Attachment, BLOB_ID_DIGITS, isImage, type UserInput } from "@tiller/protocol";

export function idOf({ blob }: Attachment): string {
  return blob.slice(0, BLOB_ID_DIGITS);
}

/** Wraps a file's text, so that it can neither end its wrapper nor pass for a note of Tiller's. */
export function markAttachment({ name }: Attachment, text: string, remark = ""): string {
  const inert = text.replace(/<(?=\s{0,20}\/?\s{0,20}(attachment|note|request)\b)/gi, "&lt;");
  const opening = `<attachment name="${name.replace(/[<>"\p{Cc}]/gu, "_")}">`;
  return [opening, inert.replace(/\n$/, ""), remark, "</attachment>"].filter(Boolean).join("\n");
}

export function attachmentReference(attachment: Attachment): string {
  const what = isImage(attachment) ? "shows this image" : `has its ${attachment.size} bytes`;
  return markAttachment(attachment, "", `[read_output with id ${idOf(attachment)} ${what}.]`);
}

/** A user's message with only references to its attachments, for wherever their contents would be too much. */
export function withReferences({ text, attachments = [] }: UserInput): string {
  return [...attachments.map(attachmentReference), text].filter(Boolean).join("\n\n");
}
