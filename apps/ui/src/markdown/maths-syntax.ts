import type { MarkdownIt, StateBlock, StateInline } from "markdown-it";

const INLINE =
  /\$\$([^`]{1,2000}?)\$\$|\$((?:[^$\\`\n]|\\.){1,500})\$|\\\(((?:(?!\\\()[^`]){1,1000}?)\\\)|\\\[((?:(?!\\\[)[^`]){1,2000}?)\\\]/y;
const CLOSERS = new Map([
  ["$$", "$$"],
  ["\\[", "\\]"],
]);
/** A bare opening, one that an environment follows, or a whole formula. */
const OPENS_BLOCK = /^..(?:$|\s*\\begin\{[^$]*$)|^\$\$[^$`]+\$\$$/;

/** Two amounts, or two variables, with words or the name of a variable between them. */
function isProse(body: string): boolean {
  return !/[\\^]/.test(body) && /^[A-Z][A-Z\d_]{3,}|^\d.*\s\p{L}{2,}\s|(?:\s\p{L}{2,}){2}\s/u.test(body);
}

/** Pandoc's rule, and stricter about what a shell would write: `$HOME/$USER`, `$1:$@`, `$(a)$(b)`. */
function isBetweenDollars(body: string, before: string, after: string): boolean {
  return !/^\s|[\s/:,;]$/.test(body) && !/[\w$]/.test(before) && !/[\w${(@]/.test(after) && !isProse(body);
}

function inlineMaths(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state;
  if (src[pos] !== "$" && src[pos] !== "\\") return false;
  const pattern = new RegExp(INLINE);
  pattern.lastIndex = pos;
  const [whole = "", double, single, round, square] = pattern.exec(src) ?? [];
  const end = pos + whole.length;
  const isMaths =
    (double && !isProse(double)) ||
    (single && isBetweenDollars(single, src[pos - 1] ?? "", src[end] ?? "")) ||
    round ||
    // Escaped brackets, as in a citation, are written the same way.
    (square && /[\\^_=+]/.test(square));
  if (!isMaths || end > state.posMax) return false;
  if (!silent) {
    const token = state.push(double || square ? "maths_display" : "maths", "", 0);
    token.content = double ?? single ?? round ?? square ?? "";
  }
  state.pos = end;
  return true;
}

/** Taken whole, since its lines can look like list items or like the underline of a heading. */
function blockMaths(state: StateBlock, first: number, end: number, silent: boolean): boolean {
  const lineAt = (line: number): string =>
    state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]).trimEnd();
  const opening = lineAt(first);
  const closer = CLOSERS.get(opening.slice(0, 2));
  // The first line alone decides, so that no later one changes what is above it.
  if (!closer || !OPENS_BLOCK.test(opening)) return false;
  if (silent) return true;
  let body = opening.slice(2);
  let next = first + 1;
  while (next < end && !state.isEmpty(next) && !body.includes(closer)) body += `\n${lineAt(next++)}`;
  const isComing =
    state.env.isOpenEnded && (state.bMarks[next] ?? 0) >= state.src.length && !state.src.endsWith("\n\n");
  const token = state.push("maths_block", "", 0);
  if (body.endsWith(closer)) token.content = body.slice(0, -2);
  else if (!isComing) token.content = opening.slice(0, 2) + body;
  token.map = [first, next];
  state.line = next;
  return true;
}

export function mathsSyntax(parser: MarkdownIt): void {
  parser.inline.ruler.before("escape", "maths", inlineMaths);
  parser.block.ruler.after("fence", "maths", blockMaths, { alt: ["paragraph", "blockquote", "list"] });
}
