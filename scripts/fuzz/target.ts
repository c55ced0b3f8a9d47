import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { TillerError } from "../../packages/protocol/src/index.ts";
import type { Dice } from "./dice.ts";

export interface Case {
  readonly input: string | Buffer;
  /** Runs the parser, and throws if an invariant does not hold. `folder` is for files that the parser reads. */
  check(folder: string): unknown;
}

/** Makes a case without running the parser, so that the input of one that hangs can be made again and saved. */
export type Target = (dice: Dice) => Case;

export function save(folder: string, name: string, input: string | Buffer): string {
  const path = join(folder, name);
  writeFileSync(path, input);
  return path;
}

/** What was read, or undefined if it was refused. Any other error is a finding. */
export async function unlessRefused<Value>(
  read: () => Value,
  refusal: abstract new (...given: never[]) => Error = TillerError,
): Promise<Awaited<Value> | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof refusal) || /call stack/.test(error.message)) throw error;
    return undefined;
  }
}

export function throughFilter(filter: { push(piece: string): string; end(): string }, pieces: string[]): string {
  return pieces.map((piece) => filter.push(piece)).join("") + filter.end();
}
