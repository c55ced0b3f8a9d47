import { type Attachment, MAX_IMAGE_BYTES, TillerError } from "@tiller/protocol";
import { detectEncoding, HEAD_BYTES } from "@tiller/workspace";
import { extractText } from "./documents/extract.ts";
import { formatOf } from "./formats.ts";

const WHAT_WORKS = "Attach an image, a text file, a PDF, a DOCX or an XLSX, or give Tiller the file's path.";

async function textOf(name: string, bytes: Buffer): Promise<string> {
  const format = formatOf(bytes);
  if (format?.kind === "pdf" || format?.kind === "zip") {
    const document = { bytes, isPdf: format.kind === "pdf" };
    return extractText(name, document, new AbortController().signal).catch((error: Error) => {
      throw new TillerError("invalid_request", error.message);
    });
  }
  const encoding = format ? undefined : await detectEncoding(bytes.subarray(0, HEAD_BYTES), bytes);
  if (!encoding)
    throw new TillerError("invalid_request", `${name} is ${format?.name ?? "a binary file"}. ${WHAT_WORKS}`);
  return encoding.decode(bytes.subarray(encoding.bomBytes));
}

/** What is stored of an attached file: an image as it is, and anything else as text in UTF-8. Its bytes decide. */
export async function attachmentContent(
  name: string,
  bytes: Buffer,
): Promise<{ mediaType: Attachment["mediaType"]; bytes: Buffer }> {
  const format = formatOf(bytes);
  if (format?.kind === "image") {
    if (bytes.length <= MAX_IMAGE_BYTES) return { mediaType: format.mediaType as Attachment["mediaType"], bytes };
    const limit = `${MAX_IMAGE_BYTES / 1e6} MB`;
    throw new TillerError(
      "too_large",
      `${name} is larger than the ${limit} that a model takes. Attach a smaller copy.`,
    );
  }
  const text = (await textOf(name, bytes)).replace(/\r\n?/g, "\n").replaceAll("\0", "");
  if (!text.trim()) throw new TillerError("invalid_request", `${name} is empty.`);
  return { mediaType: "text/plain", bytes: Buffer.from(text) };
}
