import { EXIT } from "../exit-status.ts";
import { jsonLine, revealedLine } from "./printable.ts";

/** A command's result on stdout, as JSON or as lines for a person. Gives the exit status. */
export function print(value: unknown, asJson: boolean | undefined, lines: readonly string[], ok = true): number {
  process.stdout.write(asJson ? jsonLine(value) : lines.map((line) => `${revealedLine(line)}\n`).join(""));
  return ok ? EXIT.completed : EXIT.failed;
}

/** For the person, and so not among the results. */
export function note(line: string): void {
  process.stderr.write(`${revealedLine(line)}\n`);
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
