import type { ToolResult } from "@tiller/agent";
import { MAX_IMAGE_BYTES } from "@tiller/protocol";
import { type ByteSource, encodingNote, FileError, HEAD_BYTES, type OpenFile, readPage } from "@tiller/workspace";
import * as z from "zod";
import { defineTool, type ToolContext } from "../tool.ts";
import { clipped, counted } from "../wording.ts";
import { PATH_ALIASES } from "./arguments.ts";
import { type Format, formatOf } from "./formats.ts";
import { roomForLines } from "./result-page.ts";

const MAX_DOCUMENT_BYTES = 100_000_000;

const input = z.object({
  path: z.string(),
  offset: z.int().optional().describe("First line, from 1; negative counts from the end"),
  limit: z.int().optional(),
  skip_bytes: z.int().optional(),
});

type Input = z.infer<typeof input>;
type Context = ToolContext & { signal: AbortSignal };

function image(path: string, file: OpenFile, format: Format & { kind: "image" }, context: Context): ToolResult {
  const { size } = file.stats;
  const what = `${path} is ${format.name} of ${size} bytes`;
  if (!context.modelTakesImages()) return { status: "ok", output: `${what}. This model cannot view images.` };
  if (size > MAX_IMAGE_BYTES) throw new FileError(`${what}; the most is ${MAX_IMAGE_BYTES}. Read a smaller copy.`);
  const blob = context.blobs.put(file.head(size));
  return { status: "ok", output: `${what}.`, images: [{ mediaType: format.mediaType, blob }] };
}

/** Undefined if the source is not text. */
async function page(source: ByteSource, head: Buffer, request: Input, context: Context): Promise<string | undefined> {
  const { path, offset = 1, limit = 0, skip_bytes = 0 } = request;
  const { maxReadLines, maxOutputChars } = context.limits;
  const maxLines = limit > 0 ? Math.min(limit, maxReadLines) : maxReadLines;
  const wanted = { offset, skip: Math.max(0, skip_bytes), maxLines, maxChars: roomForLines(maxOutputChars) };
  const found = await readPage(source, head, wanted, context.signal);
  if (!found) return undefined;
  const { lines, next, totalLines, encoding } = found;
  if (!lines.length) return totalLines ? `${path} has only ${counted(totalLines, "line")}.` : `${path} is empty.`;
  const more = next?.skip
    ? `The line goes on: use offset ${next.offset} and skip_bytes ${next.skip}.`
    : next && `More lines follow. Read on with offset ${next.offset}.`;
  const notes = [more, encodingNote(encoding)].flatMap((note) => (note ? [`[${note}]`] : []));
  return clipped([...lines, ...notes].join("\n"), maxOutputChars);
}

async function documentText(path: string, file: OpenFile, format: Format, signal: AbortSignal): Promise<Buffer> {
  const { size } = file.stats;
  if (size > MAX_DOCUMENT_BYTES) {
    throw new FileError(`${path} is ${format.name} of ${size} bytes; the most is ${MAX_DOCUMENT_BYTES}.`, "wrong_tool");
  }
  const { extractText } = await import("./documents/extract.ts");
  const text = await extractText(path, { bytes: file.head(size), isPdf: format.kind === "pdf" }, signal);
  return Buffer.from(text.replaceAll("\0", ""));
}

export const readFile = defineTool({
  name: "read_file",
  description: "Read a text file, image, PDF, DOCX or XLSX. Each line comes after its number and a tab.",
  input,
  aliases: { ...PATH_ALIASES, start_line: "offset", line: "offset", max_lines: "limit", num_lines: "limit" },
  effects: ({ path }, { workspace }) => [workspace.planRead(path)],
  async run(given, context) {
    const [place] = context.effects;
    const { path } = place;
    const request = { ...given, path };
    using file = context.workspace.open(place);
    const head = file.head(HEAD_BYTES);
    const format = formatOf(head);
    if (format?.kind === "image") return image(path, file, format, context);

    let shown: string | undefined;
    if (!format) shown = await page(file, head, request, context);
    else if (format.kind !== "other") {
      const text = await documentText(path, file, format, context.signal);
      const source: ByteSource = { read: (buffer, position) => text.subarray(position, position + buffer.length) };
      shown = await page(source, text.subarray(0, HEAD_BYTES), request, context);
    }
    if (shown !== undefined) return shown;
    const what = `${path} is ${format?.name ?? "a binary file"} (${file.stats.size} bytes)`;
    throw new FileError(`${what}, which read_file cannot show. Use a command to inspect or convert it.`, "wrong_tool");
  },
});
