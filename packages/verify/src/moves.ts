import { posix } from "node:path";
import type { Run } from "./compare.ts";
import type { ChangedFile } from "./work.ts";

/** From the old path to the new one. */
export type Moves = ReadonlyMap<string, string>;

/** A deleted file has moved if a new one has its text, or is the only one with its name. */
export function movesIn(files: readonly ChangedFile[]): Moves {
  const created = files.filter(({ change }) => change === "created");
  const deleted = files.filter(({ change }) => change === "deleted");
  if (!deleted.length) return new Map();
  const byText = Map.groupBy(created, (file) => file.after() || undefined);
  const byName = Map.groupBy(created, ({ path }) => posix.basename(path));
  const [moves, taken] = [new Map<string, string>(), new Set<ChangedFile>()];
  for (const gone of deleted) {
    const [twin, namesake] = [byText.get(gone.before() ?? ""), byName.get(posix.basename(gone.path))].map((found) =>
      found?.length === 1 ? found[0] : undefined,
    );
    const next = twin ?? namesake;
    if (!next || taken.has(next)) continue;
    taken.add(next);
    moves.set(gone.path, next.path);
  }
  return moves;
}

/** An earlier run, with its tests and findings under the names that their files have now. */
export function afterMoves(run: Run, moves: Moves, project: string): Run {
  function renamed<Value>(entries: ReadonlyMap<string, Value>): Map<string, Value> {
    return new Map(
      [...entries].map(([id, value]) => {
        const [file = ""] = id.split(/::| > |: /, 1);
        // Some runners name files from the project, and some from the workspace.
        const inProject = moves.get(posix.join(project, file));
        const now = inProject ? posix.relative(`/${project}`, `/${inProject}`) : (moves.get(file) ?? file);
        return [now + id.slice(file.length), value];
      }),
    );
  }
  const { report } = run;
  if (!moves.size) return run;
  if (report.kind === "tests") return { ...run, report: { ...report, tests: renamed(report.tests) } };
  return report.kind === "counts" ? { ...run, report: { ...report, counts: renamed(report.counts) } } : run;
}
