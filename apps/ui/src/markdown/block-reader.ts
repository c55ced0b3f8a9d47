import { openMarks, withoutUndecidedLines } from "./half-written.ts";
import { type MarkdownNode, type ParseOptions, parse, weightOf } from "./parser.ts";

/** A top-level block, or a part of a long one. A string is shown as it was written. */
type Piece = MarkdownNode | string;

/** Pieces that are drawn as one block: more than one only for long code. */
export type Block = readonly Piece[];

interface Document {
  /** A group that has not changed is the same array as before, and so is a block. */
  groups: readonly (readonly Block[])[];
  /** False if `read` should be called again for the rest. */
  isComplete: boolean;
}

/** No more than this is ever parsed at once. */
const WINDOW_CHARS = 6000;
/** A block that is longer is cut, so that the part which still changes stays short. */
const PIECE_CHARS = 4000;
const GROUP_BLOCKS = 32;
/** What one call may add, in elements to draw. */
const STEP_WEIGHT = 5000;
const DEFINITION = /^ {0,3}\[[^\]^\n]{1,200}\]:[ \t]*\S.{0,2000}$/gm;

function lineStarts(source: string): number[] {
  return [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
}

const firstLineOf = (node: MarkdownNode | undefined): number => node?.token.map?.[0] ?? 0;

/** After a sentence if there is one, and outside any emphasis or code. */
function endOfWords(source: string): number {
  const ends = [/\n(?=.)/g, /[.!?] (?=\p{L})|。/gu, / (?=\p{L})/gu].flatMap((pattern) =>
    Array.from(source.matchAll(pattern), ({ 0: gap, index }) => index + gap.length)
      .slice(-4)
      .reverse(),
  );
  const end = ends.find((at) => at > source.length / 2 && openMarks(source.slice(0, at)).length === 0);
  return end ?? source.length - (/[\uD800-\uDBFF]$/.test(source) ? 1 : 0);
}

/** Where to cut a long block, and the lines to repeat so that the rest reads as the same kind of block. */
function cutOf({ token, children }: MarkdownNode, source: string): { at: number; repeat: string } {
  const starts = lineStarts(source);
  const first = token.map?.[0] ?? 0;
  const headLines = token.type === "fence" ? 1 : token.type === "table_open" ? 2 : 0;
  const head = source.slice(starts[first], starts[first + headLines]);
  if (headLines && head.length < PIECE_CHARS / 2) {
    // The last whole line goes to the rest, as it may be the closing fence. A blank line is seldom inside a string.
    const blank = token.type === "fence" ? source.lastIndexOf("\n\n", (starts.at(-2) ?? 0) - 2) + 2 : 0;
    const at = [blank, starts.at(-2) ?? 0, starts.at(-1) ?? 0].find((place) => place > PIECE_CHARS / 2);
    return { at: at ?? source.length, repeat: head };
  }
  const lastItem = token.type.endsWith("list_open") ? (starts[firstLineOf(children.at(-1))] ?? 0) : 0;
  return { at: lastItem > (starts[first] ?? 0) ? lastItem : endOfWords(source), repeat: "" };
}

/**
 * Reads a growing text. A block is settled once the next has begun, and is never parsed again, so the cost of a call
 * depends on what is new and not on how much came before.
 */
export class BlockReader {
  #groups: (readonly Block[])[] = [];
  /** The text that is settled. */
  #settled = "";
  /** A fence's first line or a table's head, if the settled text ends inside one. */
  #repeat = "";
  #references: ParseOptions["references"] = {};
  #definitions = "";

  read(given: string, isStreaming: boolean): Document {
    const text = given.includes("\r") ? given.replace(/\r\n?/g, "\n") : given;
    // A definition changes the links above it, so definitions count once the text is whole.
    const definitions = isStreaming ? "" : (text.match(DEFINITION) ?? []).slice(0, 200).join("\n\n");
    if (text.slice(0, this.#settled.length) !== this.#settled || definitions !== this.#definitions) {
      [this.#groups, this.#settled, this.#repeat, this.#references, this.#definitions] = [[], "", "", {}, definitions];
      parse(definitions, { isOpenEnded: false, references: this.#references });
    }
    for (let weight = 0; weight < STEP_WEIGHT; ) {
      const start = this.#settled.length;
      const room = WINDOW_CHARS - this.#repeat.length;
      const isLast = text.length - start <= room;
      const whole = this.#repeat + text.slice(start, start + room);
      const source = isLast && isStreaming ? withoutUndecidedLines(whole) : whole;
      const nodes = this.#parse(source, isStreaming || !isLast);
      const { pieces, at, repeat } = this.#settle(source, nodes, isLast);
      if (at <= this.#repeat.length && isLast) return { groups: this.#with(nodes ?? [source]), isComplete: true };
      this.#groups = this.#with(pieces);
      this.#settled = text.slice(0, start + at - this.#repeat.length);
      this.#repeat = repeat;
      weight += at / 10 + (nodes ? weightOf(nodes) : STEP_WEIGHT / 4);
    }
    return { groups: this.#groups, isComplete: false };
  }

  #parse(source: string, isOpenEnded: boolean): MarkdownNode[] | null {
    // A copy, or half of a definition would be kept.
    return parse(source, { isOpenEnded, references: { ...this.#references } });
  }

  /** The pieces at the start of `source` that nothing can change any more, and where they end. */
  #settle(
    source: string,
    nodes: MarkdownNode[] | null,
    isLast: boolean,
  ): { pieces: Piece[]; at: number; repeat: string } {
    const starts = lineStarts(source);
    const isLong = !isLast || source.length > PIECE_CHARS;
    const [first] = nodes ?? [];
    // Half a line may still turn out to belong to the block above it.
    const next = nodes?.findLast((node) => node !== first && (isLong || firstLineOf(node) < starts.length - 1));
    if (nodes && next) {
      const pieces = nodes.slice(0, nodes.indexOf(next));
      return { pieces, at: starts[firstLineOf(next)] ?? 0, repeat: "" };
    }
    if (!isLong) return { pieces: [], at: 0, repeat: "" };
    const hasEnded = first?.token.type === "fence" && (first.token.map?.[1] ?? 0) < starts.length - 1;
    const { at, repeat } = first && !hasEnded ? cutOf(first, source) : { at: source.length, repeat: "" };
    const part = source.slice(0, at);
    return { pieces: this.#parse(part, false) ?? [part], at, repeat };
  }

  /** The settled groups and these pieces. Only the last group is copied. */
  #with(pieces: readonly Piece[]): (readonly Block[])[] {
    const groups = [...this.#groups];
    for (const [index, piece] of pieces.entries()) {
      const last = groups.at(-1) ?? [];
      const above = last.at(-1);
      if (above && index === 0 && this.#repeat && typeof piece !== "string" && piece.token.type === "fence")
        groups[groups.length - 1] = last.with(-1, [...above, piece]);
      else if (above && last.length < GROUP_BLOCKS) groups[groups.length - 1] = [...last, [piece]];
      else groups.push([[piece]]);
    }
    return groups;
  }
}
