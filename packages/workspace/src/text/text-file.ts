import { isUtf8 } from "node:buffer";
import { FileError } from "../file-error.ts";
import { detectEncoding } from "./detect.ts";
import { applyEdits, type Edit } from "./edits.ts";
import { type Encoding, offsetAfter, REPLACEMENT } from "./encoding.ts";

/** Each piece costs a system call when it is written. */
const MAX_PIECES = 1000;

/** A file as a model sees it: no BOM, and LF at the end of each line. */
export interface TextView {
  readonly text: string;
  /** Gives a model's text the line endings of `text`. */
  normalize(given: string): string;
}

export interface TextFile extends TextView {
  readonly path: string;
  readonly bytes: Buffer;
  readonly encoding: Encoding;
  /** With the line endings as they are on disk. */
  readonly raw: string;
}

/** A CR alone ends lines only where no LF does, as in files from classic Mac OS. */
function endsLinesWithCr(raw: string): boolean {
  return !raw.includes("\n") && raw.includes("\r");
}

export async function decodeText(path: string, bytes: Buffer): Promise<TextFile> {
  const encoding = await detectEncoding(bytes);
  if (!encoding)
    throw new FileError(`${path} is not a text file, so changing it as text would damage it.`, "wrong_tool");
  const raw = encoding.decode(bytes.subarray(encoding.bomBytes));
  const ending = endsLinesWithCr(raw) ? /\r\n?/g : /\r\n/g;
  // A file with no line ending has no habit to keep, so it takes what it is given.
  const normalize = /[\r\n]/.test(raw)
    ? (given: string): string => given.replace(ending, "\n")
    : (given: string): string => given;
  return { path, bytes, encoding, raw, text: normalize(raw), normalize };
}

/** Moves edits from `text` to `raw`. A new line ends as the line that it is put in does. */
function withRealEndings({ raw, text }: TextFile, edits: readonly Edit[]): readonly Edit[] {
  if (endsLinesWithCr(raw)) return edits.map((edit) => ({ ...edit, text: edit.text.replaceAll("\n", "\r") }));
  if (raw.length === text.length) return edits;
  let shift = 0;
  let nextCrLf = raw.indexOf("\r\n");
  function inRaw(index: number): number {
    while (nextCrLf !== -1 && nextCrLf < index + shift) {
      shift++;
      nextCrLf = raw.indexOf("\r\n", nextCrLf + 2);
    }
    return index + shift;
  }
  const lastNewline = raw.lastIndexOf("\n");
  return edits.map((edit) => {
    const [start, end] = [inRaw(edit.start), inRaw(edit.end)];
    const isCrLf = edit.text.includes("\n") && raw[raw.indexOf("\n", Math.min(start, lastNewline)) - 1] === "\r";
    return { start, end, text: isCrLf ? edit.text.replaceAll("\n", "\r\n") : edit.text };
  });
}

function assertWritable({ path, encoding, raw, bytes }: TextFile, text: string): void {
  if (!text.isWellFormed()) throw new FileError("The new text has half of a surrogate pair, which no file can hold.");
  for (const character of new Set(text.match(/\P{ASCII}/gu))) {
    if (character === REPLACEMENT && !(encoding.certainty === "known" && bytes.includes(encoding.encode(character)))) {
      throw new FileError(
        `The new text has U+FFFD (${REPLACEMENT}), which stands for bytes that could not be read, so it is not written to ${path}. Leave those places out of the change, or write an escape such as \\uFFFD.`,
      );
    }
    if (encoding.certainty === "unsure" && !raw.includes(character)) {
      throw new FileError(
        `${path} is not UTF-8 and its encoding is unclear, so "${character}" could be written as the wrong bytes. Use ASCII, or ask the user which encoding it has and convert it first.`,
      );
    }
    if (encoding.decode(encoding.encode(character)) !== character) {
      throw new FileError(
        `${path} is in ${encoding.name}, which cannot hold "${character}". Use other text, or ask the user whether to convert the file.`,
      );
    }
  }
}

/** Refuses a match that begins on what may be the second byte of a character. */
export function assertWholeCharacters(file: TextFile, edits: readonly Edit[]): void {
  // Only single-byte guesses have this doubt, and there an index is a byte offset.
  const { encoding, bytes, raw, path } = file;
  if (!encoding.mayStartAt || raw.length !== bytes.length) return;
  if (withRealEndings(file, edits).every(({ start }) => encoding.mayStartAt?.(bytes, start))) return;
  throw new FileError(
    `The encoding of ${path} is a guess, and a match begins at what may be the second half of a character. Include the text before it in the match.`,
  );
}

/**
 * The file's bytes with the edits made, in pieces, so that a large file is not held twice. Bytes outside the edits are
 * the file's own, never encoded again.
 */
export function splice(file: TextFile, edits: readonly Edit[]): Buffer[] {
  const { bytes, encoding, raw } = file;
  assertWritable(file, edits.map(({ text }) => text).join(" "));
  const rawEdits = withRealEndings(file, edits);
  const isSoundUtf8 = encoding.name === "UTF-8" && isUtf8(bytes);
  function skip(offset: number, text: string): number {
    if (raw.length === bytes.length) return offset + text.length;
    return isSoundUtf8 ? offset + Buffer.byteLength(text) : offsetAfter(encoding, bytes, offset, text);
  }

  const pieces: Buffer[] = [bytes.subarray(0, encoding.bomBytes)];
  let index = 0;
  let offset = encoding.bomBytes;
  for (const { start, end, text } of rawEdits) {
    const keptUntil = skip(offset, raw.slice(index, start));
    pieces.push(bytes.subarray(offset, keptUntil), encoding.encode(text));
    offset = skip(keptUntil, raw.slice(start, end));
    index = end;
  }
  pieces.push(bytes.subarray(offset));
  if (!isSoundUtf8 && encoding.decode(Buffer.concat(pieces.slice(1))) !== applyEdits(raw, rawEdits)) {
    throw new FileError(
      `This change would join stray bytes in ${file.path} (shown as ${REPLACEMENT}) with their neighbours into other characters. Keep a space next to them, or remove them too.`,
    );
  }
  return pieces.length > MAX_PIECES ? [Buffer.concat(pieces)] : pieces.filter(({ length }) => length);
}
