/** A line that has yet to show whether it is a fence, a rule, a heading, an item or a row. */
const UNDECIDED = /^[ \t>]*(?:[-+*_=#~`$\\ ]*|\d{1,9}[.)]? ?|(?:```|~~~).*|\|.*|[-+*] \[[ xX]?\]? ?|\\\[ ?)$/;
const MAX_HELD_CHARS = 1000;
const ROW = /^[ \t>]*\|/;

/** Streaming text without the end that would be drawn as one thing now and as another in a moment. */
export function withoutUndecidedLines(text: string): string {
  const lines = text.split("\n");
  const last = lines.at(-1) ?? "";
  if (last.length > MAX_HELD_CHARS || !UNDECIDED.test(last)) return text;
  lines[lines.length - 1] = "";
  // A table's head is a paragraph until the line below it is there.
  if (ROW.test(lines.at(-2) ?? "") && !(lines.at(-3) ?? "").includes("|")) lines.splice(-2, 1);
  return lines.join("\n");
}

const MARKS = /\\\((?:(?!\\\().){0,1000}?\\\)|\\.|`+|\*+|_+|~~|(?<![\w$])\$\$?[^\s$][^$\n]{0,500}\$\$?/gs;
const HALF_LINK = /(?<![\w\\\]])(!?)\[([^[\]\n]{0,300})(?:\](?:\([^)\n]{0,2000})?)?$/;
const HALF_FORMULA =
  /\\\((?:(?!\\[()]).){0,1000}$|(?<![\w$\\])\$\$?(?:[a-zA-Z]?|(?![\d\s])[^$\n]{0,80}[\\^=][^$\n]{0,300})$/s;

/** The marks that are open at the end of a paragraph, outermost first. */
export function openMarks(text: string): string[] {
  const open: string[] = [];
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    const [before = " ", after = " "] = [text[index - 1], text[index + mark.length]];
    const inner = open.at(-1);
    if (inner?.startsWith("`")) {
      // In code a backslash escapes nothing.
      if (mark === inner || mark === `\\${inner}`) open.pop();
    } else if (mark.startsWith("`")) open.push(mark);
    else if (/^[*_~]/.test(mark)) {
      let rest = mark;
      while (rest && /\S/.test(before) && open.at(-1)?.startsWith(mark.charAt(0))) {
        const last = open.pop() ?? "";
        if (last.length > rest.length) open.push(last.slice(rest.length));
        rest = rest.slice(last.length);
      }
      if (rest === mark && /\S/.test(after) && !/[\w/.]/.test(before)) open.push(mark);
    }
  }
  return open;
}

/** The last paragraph of streaming text, as it will most likely look once its marks are closed. */
export function withMarksClosed(text: string): string {
  const isInCode = (some: string): boolean => Boolean(openMarks(some).at(-1)?.startsWith("`"));
  let shown = text;
  if (isInCode(text)) shown = text.replace(/(?<!`)`+$/, "");
  if (!isInCode(shown)) {
    shown = shown.replace(HALF_FORMULA, (half: string, at: number) => (isInCode(text.slice(0, at)) ? half : ""));
    shown = shown.replace(HALF_LINK, (half: string, bang: string, label: string, at: number) =>
      isInCode(text.slice(0, at)) ? half : bang ? "" : label,
    );
    shown = shown.replace(/[*_~\\\s]{1,8}$/, "");
  }
  return shown + openMarks(shown).reverse().join("");
}
