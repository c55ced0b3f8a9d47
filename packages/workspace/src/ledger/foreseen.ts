import type { State } from "./entry.ts";
import type { LedgerStore, PlannedChange } from "./ledger-store.ts";
import { ancestorsOf } from "./places.ts";

const NOTHING = "nothing";
const FOLDER = "folder";

function signOf(state: State): string {
  if (state === null) return NOTHING;
  if (state.kind === "file") return state.hash ?? state.identity;
  if (state.kind === "link") return `link ${state.target}`;
  return state.kind === "folder" ? FOLDER : state.identity;
}

/**
 * Gives a test of whether a path holds exactly what these changes would leave there, whichever of them were made.
 * The baseline must still be the one from before them.
 */
export function foreseenBy(
  planned: readonly PlannedChange[],
  baseline: Pick<LedgerStore, "row" | "rowsBelow">,
): (path: string, state: State) => boolean {
  const signs = new Map<string, string[]>();
  const foresee = (path: string, sign: string): void => void signs.set(path, [...(signs.get(path) ?? []), sign]);
  for (const change of planned) {
    const { path } = change;
    const arrival = change.kind === "move" ? change.to : path;
    for (const folder of ancestorsOf(arrival)) if (!baseline.row(folder)) foresee(folder, FOLDER);
    if (change.kind === "write") {
      foresee(path, change.hash);
      continue;
    }
    for (const [inner, row] of [[path, baseline.row(path)] as const, ...baseline.rowsBelow(path)]) {
      // A patch edits a file first and then moves it.
      const sign = signs.get(inner)?.at(-1) ?? signOf(row?.entry ?? null);
      if (change.kind === "move") foresee(arrival + inner.slice(path.length), sign);
      foresee(inner, NOTHING);
    }
  }
  return (path, state) => signs.get(path)?.includes(signOf(state)) ?? false;
}
