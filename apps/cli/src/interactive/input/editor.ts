import { printable } from "../../terminal/printable.ts";
import { inWords } from "../../terminal/usage-line.ts";
import { cellsOf, graphemes, widthOf } from "../../terminal/width.ts";
import type { Key } from "./keys.ts";

const FOLDED_LINES = 10;
const FOLDED_CHARS = 2000;
const LABEL = /\[Paste \d+: [\d,]+ (?:lines|characters)\]/g;
/** More than the longest grapheme, so that a key costs the same in any length of text. */
const NEARBY = 64;

export interface Layout {
  rows: string[];
  cursor: { row: number; column: number };
}

/** The text being typed, with its cursor and the earlier entries that Up recalls. No I/O. */
export class Editor {
  #text = "";
  #cursor = 0;
  #cut = "";
  /** A long paste stands in the text as a label. */
  readonly #pastes = new Map<string, string>();
  /** Oldest first. */
  readonly #entries: readonly string[];
  #recalled: { index: number; draft: string } | undefined;

  constructor(entries: readonly string[]) {
    this.#entries = entries;
  }

  get text(): string {
    return this.#text;
  }

  set(text: string): void {
    [this.#text, this.#cursor] = [text, text.length];
  }

  /** Empties it, and gives the text with its pastes unfolded. */
  take(): string {
    const text = this.#text.replace(LABEL, (label) => this.#pastes.get(label) ?? label);
    this.#recalled = undefined;
    this.set("");
    return text;
  }

  /** A backslash before Enter asks for a new line, in terminals that tell no Enter from another. `C:\` does not. */
  continueLine(): boolean {
    if (!/(^|\s)\\$/.test(this.#text.slice(0, this.#cursor))) return false;
    this.#replace(this.#cursor - 1, this.#cursor, "\n");
    return true;
  }

  press(key: Key): void {
    const [text, at] = [this.#text, this.#cursor];
    const home = at ? text.lastIndexOf("\n", at - 1) + 1 : 0;
    const end = `${text}\n`.indexOf("\n", at);
    const labels = [...text.matchAll(LABEL)].filter(([label]) => this.#pastes.has(label));
    const before = labels.find((label) => label.index + label[0].length === at)?.[0];
    const after = labels.find(({ index }) => index === at)?.[0];
    const left = at - ((before ?? graphemes(text.slice(Math.max(0, at - NEARBY), at)).at(-1))?.length ?? 0);
    const right = at + ((after ?? graphemes(text.slice(at, at + NEARBY))[0])?.length ?? 0);
    const wordLeft = before
      ? left
      : text
          .slice(0, at)
          .trimEnd()
          .search(/(?<!\S)\S*$/);
    const wordRight = after ? right : at + (/^\s*\S*/.exec(text.slice(at))?.[0].length ?? 0);
    const places = { left, right, wordLeft, wordRight, home, end };

    switch (key.name) {
      case "text":
        this.#replace(at, at, key.text);
        break;
      case "paste":
        this.#replace(at, at, this.#folded(printable(key.text.replace(/\r\n?/g, "\n"))));
        break;
      case "newline":
        this.#replace(at, at, "\n");
        break;
      case "putBack":
        this.#replace(at, at, this.#cut);
        break;
      case "backspace":
        this.#replace(left, at, "");
        break;
      case "delete":
      case "endOfInput":
        this.#replace(at, right, "");
        break;
      case "cutWordLeft":
      case "cutToHome":
        this.#cutOut(key.name === "cutToHome" ? home : wordLeft, at);
        break;
      case "cutWordRight":
      case "cutToEnd":
        this.#cutOut(at, key.name === "cutToEnd" ? end : wordRight);
        break;
      case "up":
        if (home) this.#moveToLine(home > 1 ? text.lastIndexOf("\n", home - 2) + 1 : 0, text.slice(home, at));
        else this.#recall((this.#recalled?.index ?? this.#entries.length) - 1);
        break;
      case "down":
        if (end < text.length) this.#moveToLine(end + 1, text.slice(home, at));
        else if (this.#recalled) this.#recall(this.#recalled.index + 1);
        break;
      case "search":
        this.#search();
        break;
      default:
        if (key.name in places) this.#cursor = places[key.name as keyof typeof places];
    }
  }

  /** Rows no wider than `width`. The first begins with `lead`, and the others with `indent`. */
  layout(lead: string, indent: string, width: number): Layout {
    const rows: string[] = [];
    let [row, column, offset] = [lead, widthOf(lead), 0];
    let cursor: Layout["cursor"] | undefined;
    const nextRow = (): void => {
      rows.push(row);
      [row, column] = [indent, indent.length];
    };
    for (const grapheme of graphemes(this.#text)) {
      const shown = grapheme === "\t" ? "  " : grapheme;
      const cells = grapheme === "\t" ? 2 : cellsOf(grapheme);
      if (grapheme !== "\n" && column + cells > width) nextRow();
      if (offset >= this.#cursor) cursor ??= { row: rows.length, column };
      offset += grapheme.length;
      if (grapheme === "\n") nextRow();
      else [row, column] = [row + shown, column + cells];
    }
    return { rows: [...rows, row], cursor: cursor ?? { row: rows.length, column } };
  }

  #folded(text: string): string {
    const lines = text.trimEnd().split("\n").length;
    if (lines <= FOLDED_LINES && text.length <= FOLDED_CHARS) return text;
    const size = lines > 1 ? `${inWords(lines)} lines` : `${inWords(text.length)} characters`;
    const label = `[Paste ${this.#pastes.size + 1}: ${size}]`;
    this.#pastes.set(label, text);
    return label;
  }

  #replace(from: number, to: number, text: string): void {
    this.#text = this.#text.slice(0, from) + text + this.#text.slice(to);
    this.#cursor = from + text.length;
  }

  #cutOut(from: number, to: number): void {
    this.#cut = this.#text.slice(from, to) || this.#cut;
    this.#replace(from, to, "");
  }

  #moveToLine(start: number, beforeCursor: string): void {
    const line = this.#text.slice(start).split("\n", 1)[0] ?? "";
    this.#cursor = start + graphemes(line).slice(0, graphemes(beforeCursor).length).join("").length;
  }

  #recall(index: number): void {
    if (index < 0) return;
    const draft = this.#recalled?.draft ?? this.#text;
    const entry = this.#entries[index];
    this.#recalled = entry === undefined ? undefined : { index, draft };
    this.set(entry ?? draft);
  }

  /** The next older entry that holds what was typed. */
  #search(): void {
    if (this.#recalled && this.#entries[this.#recalled.index] !== this.#text) this.#recalled = undefined;
    const wanted = (this.#recalled?.draft ?? this.#text).toLowerCase();
    const older = this.#entries.slice(0, this.#recalled?.index);
    this.#recall(older.findLastIndex((entry) => entry.toLowerCase().includes(wanted)));
  }
}
