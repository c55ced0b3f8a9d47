import type { ChatSummary } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { usageError } from "../../exit-status.ts";
import { nearest } from "../../surface/suggest.ts";
import { paint } from "../../terminal/colour.ts";
import { explain, tell } from "../../terminal/dialog.ts";
import { revealedLine } from "../../terminal/printable.ts";
import { widthOf, wrap } from "../../terminal/width.ts";
import type { ChatConsole } from "../console.ts";
import type { Conversation } from "../conversation.ts";

const NARROWEST_HELP = 20;

export interface Context {
  runtime: Runtime;
  console: ChatConsole;
  conversation: Conversation;
  leave(): void;
}

export interface SlashCommand {
  /** How its argument is written. Left out, it takes none. */
  takes?: string;
  about: string;
  /** What Tab offers for the argument, each with its help. */
  choices?: Readonly<Record<string, string>>;
  /** It does not wait for the turn to end. */
  isImmediate?: boolean;
  /** May give an exit status. */
  run(context: Context, argument: string): Promise<number | undefined> | undefined;
}

export function say({ console }: Context, ...lines: string[]): undefined {
  explain(console, lines.map(revealedLine), "result");
}

export interface Row {
  name: string;
  about: string;
  isCurrent?: boolean;
}

export function list({ console }: Context, rows: readonly Row[], advice: string): undefined {
  const width = Math.max(...rows.map(({ name }) => widthOf(revealedLine(name))));
  const dim = (text: string): string => paint("dim", revealedLine(text), process.stdout);
  const room = (process.stdout.columns ?? 0) - width - 5;
  const lines = rows.map(({ name, about, isCurrent }) => {
    const shown = revealedLine(name);
    const help = (room >= NARROWEST_HELP ? wrap(revealedLine(about), room) : [about]).map(dim);
    const lead = `${isCurrent ? "*" : " "} ${shown}${" ".repeat(width - widthOf(shown))}  `;
    return lead + help.join(`\n${" ".repeat(width + 4)}`);
  });
  tell(console, [...lines, "", revealedLine(advice)], "result");
}

/** Quotes hold a path with spaces together. A backslash is only a backslash, as Windows needs. */
export function wordsOf(text: string): string[] {
  return [...text.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) => double ?? single ?? word);
}

export function openedChat({ conversation: { chat } }: Context): ChatSummary {
  if (!chat) throw usageError("This chat has no messages yet.");
  return chat;
}

export function unknown(what: string, typed: string, known: readonly string[], advice: string): Error {
  const meant = nearest(typed, known);
  const guess = meant ? ` Did you mean ${meant}?` : "";
  return usageError(`There is no ${what} ${typed.slice(0, 80)}.${guess} ${advice}`);
}
