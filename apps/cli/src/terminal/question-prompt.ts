import type { Question } from "@tiller/protocol";
import { paint } from "./colour.ts";
import { type Dialog, explain } from "./dialog.ts";
import { printable, revealedLine } from "./printable.ts";

/** Undefined if the user stopped the turn instead. */
export async function askQuestion(
  dialog: Dialog,
  { question, options, recommended }: Question,
  signal: AbortSignal,
): Promise<string | undefined> {
  const choices = options.map(
    (option, index) =>
      `  ${index + 1}. ${revealedLine(option)}${option === recommended ? paint("dim", " (recommended)") : ""}`,
  );
  explain(dialog, ["", paint("bold", printable(question)), ...choices]);
  for (;;) {
    const typed = await dialog.ask(
      options.length ? "A number, or your own answer: " : "Your answer: ",
      signal,
      options,
    );
    if (typed === undefined) return undefined;
    const answer = (/^\d$/.test(typed) && options[Number(typed) - 1]) || typed || recommended;
    if (answer) return answer;
  }
}
