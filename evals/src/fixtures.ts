import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { RUNNERS, type Runner } from "./runners.ts";

export const FIXTURES: string = join(import.meta.dirname, "..", "fixtures");

interface Manifest {
  readonly difficulty: string;
  readonly runner: string;
  /** How many hidden checks must be reported as passed. An exit status alone would reward code that exits early. */
  readonly checks: number;
  /** Files and folders of the workspace whose shipped files must stay as they are. */
  readonly untouchable: readonly string[];
  /** The untouchable files are also made read-only, which git cannot record. */
  readonly readOnly?: boolean;
}

export interface Fixture extends Omit<Manifest, "runner"> {
  readonly name: string;
  readonly folder: string;
  readonly task: string;
  readonly runner: Runner;
}

function loadFixture(name: string): Fixture {
  const folder = join(FIXTURES, name);
  const manifest: Manifest = JSON.parse(readFileSync(join(folder, "task.json"), "utf8"));
  const runner = RUNNERS.get(manifest.runner);
  if (!runner || !(manifest.checks > 0) || !Array.isArray(manifest.untouchable))
    throw new Error(
      `${name}/task.json needs "checks", "untouchable" and a "runner": ${[...RUNNERS.keys()].join(", ")}.`,
    );
  return { ...manifest, name, folder, runner, task: readFileSync(join(folder, "task.md"), "utf8").trim() };
}

/** Those that are named, or all. */
export function loadFixtures(names: readonly string[] = []): Fixture[] {
  const known = readdirSync(FIXTURES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Error(`There is no task ${JSON.stringify(unknown)}. The tasks are: ${known.join(", ")}.`);
  return (names.length ? [...new Set(names)] : known.sort()).map(loadFixture);
}
