import { isAbsolute } from "node:path";
import { pairMoves } from "./entry.ts";
import type { Contents, StoredChange } from "./ledger-store.ts";
import { isNothing, type Net, netOf, sharesOf } from "./net.ts";
import { ancestorsOf, isRebuilt } from "./places.ts";

/** One path, as some turns of a chat left it. */
export interface PathHistory {
  readonly path: string;
  readonly changes: readonly StoredChange[];
  /** What is still in effect. */
  readonly net: Net;
  readonly isUndone: boolean;
  /** What to show: `net`, or once it is all undone, what had been done. */
  readonly shown: Net;
}

export interface Histories {
  readonly paths: PathHistory[];
  /** Paths that ended as they began, such as a file that one turn made and the next deleted. */
  readonly passing: PathHistory[];
  /** Arrival → departure, for what was only moved. */
  readonly moves: Map<PathHistory, PathHistory>;
  /** Whether a turn after these has changed the path too, and that is still in effect. */
  isChangedLater(path: string): boolean;
}

/** Installing or clearing dependencies, and making a repository, are not changes to review. */
function isNoise({ path, shown: { before, after } }: PathHistory): boolean {
  if (before === null) return after?.kind === "opaque";
  return before.kind === "opaque" && after === null && isRebuilt(path);
}

function historyOf(path: string, changes: readonly StoredChange[], contents: Contents): PathHistory {
  const net = netOf(changes, contents);
  const isUndone = isNothing(net);
  const made = changes.filter(({ undoId }) => !undoId);
  return { path, changes, net, isUndone, shown: isUndone ? netOf(made, contents) : net };
}

function movesAmong(paths: readonly PathHistory[]): [PathHistory, PathHistory][] {
  const pairs = pairMoves(
    paths,
    ({ shown }) => (shown.after === null ? shown.before : null),
    ({ shown }) => (shown.before === null ? shown.after : null),
  );
  return [...pairs];
}

/** Groups a chat's changes by path. With `turnIds`, only those of these turns. */
export function historiesOf(all: readonly StoredChange[], contents: Contents, turnIds?: readonly string[]): Histories {
  const turns = turnIds && new Set<string | null>(turnIds);
  const isInScope = ({ turnId }: StoredChange): boolean => turns?.has(turnId) ?? true;
  const byPath = Map.groupBy(all, ({ path }) => path);
  const histories = [...byPath].flatMap(([path, changes]) =>
    changes.some(isInScope) ? [historyOf(path, changes.filter(isInScope), contents)] : [],
  );
  const changed = histories.filter(({ shown }) => !isNothing(shown));
  const moves = new Map([...Map.groupBy(changed, ({ isUndone }) => isUndone).values()].flatMap(movesAmong));
  const moved = new Set([...moves].flat());

  return {
    paths: changed.filter((history) => moved.has(history) || !isNoise(history)),
    passing: histories.filter(({ shown }) => isNothing(shown)),
    moves,
    isChangedLater(path) {
      const changes = byPath.get(path) ?? [];
      const earlier = new Set(changes.slice(0, changes.findIndex(isInScope)).map(({ turnId }) => turnId));
      const later = changes.filter((change) => !isInScope(change) && !earlier.has(change.turnId));
      return sharesOf(later, contents).length > 0;
    },
  };
}

/** Whether the path is one of these files or folders, or is in one. "" is the workspace. */
export function isSelected(wanted: ReadonlySet<string>, path: string): boolean {
  if (wanted.has(path) || (wanted.has("") && !isAbsolute(path))) return true;
  return ancestorsOf(path).some((folder) => wanted.has(folder));
}

/** The chosen paths, with the other halves of their moves and the folders that came or went around them. */
export function choose({ paths, passing, moves }: Histories, wanted: readonly string[] | undefined): PathHistory[] {
  const all = [...paths, ...passing];
  if (!wanted) return all;
  const named = new Set(wanted);
  const chosen = new Set(all.filter(({ path }) => isSelected(named, path)));
  for (const pair of moves) if (pair.some((half) => chosen.has(half))) for (const half of pair) chosen.add(half);
  const around = new Set([...chosen].flatMap(({ path }) => ancestorsOf(path)));
  const onlyChangedMode = ({ shown }: PathHistory): boolean =>
    !isNothing(shown) && shown.before?.kind === shown.after?.kind;
  return all.filter((history) => chosen.has(history) || (around.has(history.path) && !onlyChangedMode(history)));
}

/** The mark that says that the user has kept a file as it is now. */
export function fileMark({ path, net: { after } }: PathHistory): string {
  if (after?.kind === "file") return JSON.stringify([path, after.hash ?? after.identity, after.mode]);
  if (after?.kind === "link") return JSON.stringify([path, after.kind, after.target]);
  return JSON.stringify([path, after?.kind, after?.kind === "folder" ? after.mode : null]);
}

export function hunkMark({ path }: PathHistory, { signature }: { signature: string }): string {
  return JSON.stringify([path, signature]);
}
