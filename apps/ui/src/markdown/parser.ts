import markdownIt, { type Env, type StateBlock, type StateCore, type StateInline, type Token } from "markdown-it";
import { cjkEmphasis } from "./cjk-emphasis.ts";
import { withMarksClosed } from "./half-written.ts";
import { mathsSyntax } from "./maths-syntax.ts";

export interface MarkdownNode {
  token: Token;
  children: MarkdownNode[];
}

export interface ParseOptions {
  /** More text is on its way. */
  isOpenEnded: boolean;
  references: NonNullable<Env["references"]>;
}

/** A short text can ask for a table of 60,000 cells. Beyond this it is shown as it was written. */
const MAX_WEIGHT = 8000;
const FORMULA_WEIGHT = 20;
const FOOTNOTE = /^\[\^([\w-]{1,20})\]/;

function closeLastParagraph({ env, tokens, src }: StateCore): void {
  const last = tokens.findLast(({ nesting }) => nesting !== -1);
  const isInTable = tokens.at(-1)?.type === "table_close";
  if (env.isOpenEnded && last?.type === "inline" && !isInTable && !src.endsWith("\n\n"))
    last.content = withMarksClosed(last.content);
}

function footnoteMark(state: StateInline, silent: boolean): boolean {
  const [mark, name = ""] =
    (state.src[state.pos] === "[" && FOOTNOTE.exec(state.src.slice(state.pos, state.posMax))) || [];
  if (!mark) return false;
  if (!silent) state.push("footnote", "sup", 0).content = name;
  state.pos += mark.length;
  return true;
}

/** A note stays where it was written. Without this, one that is only an address would vanish as a link's definition. */
function footnoteLine(state: StateBlock, line: number, _end: number, silent: boolean): boolean {
  const text = state.src.slice(state.bMarks[line], state.eMarks[line]);
  const mark = FOOTNOTE.exec(text)?.[0];
  if (!mark || text[mark.length] !== ":") return false;
  if (silent) return true;
  state.push("paragraph_open", "p", 1).map = [line, line + 1];
  Object.assign(state.push("inline", "", 0), { content: mark + text.slice(mark.length + 1), children: [] });
  state.push("paragraph_close", "p", -1);
  state.line = line + 1;
  return true;
}

// With `html` off, a tag is text. Only tokens are used, so no HTML is ever made or parsed.
const parser = markdownIt({ html: false, linkify: true, maxNesting: 20 }).use(mathsSyntax).use(cjkEmphasis);
// Else `main.py` and `run.sh` would be sites.
parser.linkify.set({ fuzzyLink: false });
// What may be opened is decided where links are drawn.
parser.validateLink = (): boolean => true;
parser.core.ruler.after("block", "half_written", closeLastParagraph);
parser.inline.ruler.before("link", "footnote", footnoteMark);
parser.block.ruler.before("reference", "footnote", footnoteLine, { alt: ["paragraph"] });

function treeOf(tokens: readonly Token[]): MarkdownNode[] {
  const open: MarkdownNode[][] = [[]];
  for (const token of tokens) {
    if (token.nesting === -1) open.pop();
    else {
      const children = treeOf(token.children ?? []);
      open.at(-1)?.push({ token, children });
      if (token.nesting === 1) open.push(children);
    }
  }
  return open[0] ?? [];
}

/** About how many elements it takes to draw. */
export function weightOf(nodes: readonly MarkdownNode[]): number {
  return nodes.reduce(
    (sum, { token, children }) => sum + (token.type.startsWith("maths") ? FORMULA_WEIGHT : 1) + weightOf(children),
    0,
  );
}

function depthOf(tokens: readonly Token[]): number {
  return tokens.reduce((most, { level, children }) => Math.max(most, level + depthOf(children ?? [])), 0);
}

/** The top-level blocks, or null if they are too much to draw. */
export function parse(source: string, options: ParseOptions): MarkdownNode[] | null {
  const tokens = parser.parse(source, { ...options });
  // The parser drops what is nested deeper than its limit.
  if (depthOf(tokens) >= 19) return null;
  const nodes = treeOf(tokens);
  return weightOf(nodes) > MAX_WEIGHT ? null : nodes;
}
