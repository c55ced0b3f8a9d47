export interface FileReference {
  path: string;
  line?: number;
}

const MAX_CHARS = 300;
/** As compilers, grep, GitHub and MSBuild write it. */
const LINE = /(?::(\d+)(?:[:\-–]\d+)?|#L(\d+)(?:C\d+)?(?:-L?\d+)?|\((\d+)(?:,\d+)?\))$/;
const LOOKS_LIKE_FILE = /[\\/][^\\/]|\.\p{L}[\p{L}\d_-]*$|^(?:[A-Z][a-z]+file|[A-Z]{6,})$/u;
/** Scripts that put no space around a path are left out of it. */
const LETTER = String.raw`\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\d_`;
const WORD = new RegExp(
  String.raw`((?:\b[A-Za-z]:(?=[\\/]))?[${LETTER}.~@/\\-]{0,${MAX_CHARS}}[${LETTER}](?::\d+(?:[:\-–]\d+)?|#L\d+)?)`,
  "u",
);

/** The file that this text may name. Whether there is one is for the runtime to say. */
export function referenceIn(text: string): FileReference | undefined {
  if (text.length > MAX_CHARS || /^[a-z][\w+.-]+:(?!\d)|[\p{Cc}*?"<>|]/iu.test(text)) return undefined;
  const suffix = LINE.exec(text);
  const path = text.slice(0, suffix?.index);
  if (!LOOKS_LIKE_FILE.test(path)) return undefined;
  return { path, line: Number(suffix?.slice(1).find(Boolean)) || undefined };
}

/** Running text, with each word that may name a file set apart. */
export function splitAtReferences(text: string): { text: string; file?: FileReference }[] {
  const pieces: { text: string; file?: FileReference }[] = [];
  for (const piece of text.split(WORD)) {
    const file = /\S[./\\]\S/.test(piece) && !/\s/.test(piece) ? referenceIn(piece) : undefined;
    const last = pieces.at(-1);
    if (last && !last.file && !file) last.text += piece;
    else pieces.push({ text: piece, file });
  }
  return pieces;
}
