import { EXIT } from "../exit-status.ts";
import type { Printed } from "../surface/printed.ts";
import { jsonLine, revealedLine } from "./printable.ts";

/** The line of `--json`. The command must be named, so that the compiler holds the value to what users are promised. */
export function jsonOf<Name extends keyof Printed = never>(value: Printed[Name]): string {
  return jsonLine(value);
}

/** A command's result on stdout, as JSON or as lines for a person. Gives the exit status. */
export function print<Name extends keyof Printed = never>(
  value: Printed[Name],
  asJson: boolean | undefined,
  lines: readonly string[],
  ok = true,
): number {
  process.stdout.write(asJson ? jsonOf<Name>(value) : lines.map((line) => `${revealedLine(line)}\n`).join(""));
  return ok ? EXIT.completed : EXIT.failed;
}

/** For the person, and so not among the results. */
export function note(line: string): void {
  process.stderr.write(`${revealedLine(line)}\n`);
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
