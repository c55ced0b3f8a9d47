import { lstatSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { entryAt } from "@tiller/workspace";
import { childOf, type StoredChange } from "@tiller/workspace/ledger";
import type { Database } from "../database.ts";
import { parseStored } from "../trouble.ts";

type State = StoredChange["after"];
type Recorded = { path: string; entry: string };

const SAMPLES = 2000;
const OWNED = ["mode", "uid", "gid"] as const;

const hasMode = (state: State): state is Extract<State, { mode: number }> => state !== null && "mode" in state;

/**
 * A copy to another user, system or file system changes modes and owners wholesale. Undo would take that for an edit,
 * and bring back modes that make no sense here. So each recorded value becomes what most of its files have now.
 */
function learnOwnership(root: string, samples: readonly Recorded[]): (state: State) => State {
  const seen: [key: string, now: number][] = [];
  for (const { path, entry } of samples) {
    const state = parseStored<State>(entry);
    const stats = isAbsolute(path) ? undefined : entryAt(join(root, path));
    if (!hasMode(state) || !(state.kind === "file" ? stats?.isFile() : stats?.isDirectory()) || !stats) continue;
    const now = { mode: stats.mode & 0o7777, uid: stats.uid, gid: stats.gid };
    for (const field of OWNED) seen.push([`${state.kind} ${field} ${state[field]}`, now[field]]);
  }
  const usual = new Map<string, number | undefined>();
  for (const [key, votes] of Map.groupBy(seen, ([key]) => key)) {
    const [most] = [...Map.groupBy(votes, ([, now]) => now)].sort(([, a], [, b]) => b.length - a.length);
    usual.set(key, most?.[0]);
  }
  const top = lstatSync(root);
  return (state) => {
    if (!hasMode(state)) return state;
    const [mode, uid, gid] = OWNED.map((field) => usual.get(`${state.kind} ${field} ${state[field]}`));
    // Windows reports folders without the bit that lets one in.
    const kept = state.kind === "folder" && !(state.mode & 0o100) ? top.mode & 0o7777 : state.mode;
    return { ...state, mode: mode ?? kept, uid: uid ?? state.uid, gid: gid ?? state.gid };
  };
}

function samplesOf(database: Database, id: number): Recorded[] {
  const baseline = database
    .prepare<[number], { folder: string; name: string; entry: string }>(
      `SELECT folder, name, entry FROM baseline WHERE workspace = ? LIMIT ${SAMPLES}`,
    )
    .all(id);
  const changed = database
    .prepare<[number], Recorded>(
      `SELECT path, after AS entry, max(id) FROM changes WHERE workspace = ? GROUP BY path LIMIT ${SAMPLES}`,
    )
    .all(id);
  return [...changed, ...baseline.map(({ folder, name, entry }) => ({ path: childOf(folder, name), entry }))];
}

/** Hands what is recorded of workspace `from` to workspace `to`, whose folder is `root`. Both must be locked. */
export function moveWorkspace(database: Database, from: number, to: number, root: string): void {
  const adapt = learnOwnership(root, samplesOf(database, from));
  database.function("adapted", (json) => JSON.stringify(adapt(parseStored(String(json)))));
  const steps = [
    `UPDATE changes SET before = adapted(before), after = adapted(after), applied = iif(applied IS NULL, NULL,
       json_set(applied, '$.from', json(adapted(applied -> '$.from')), '$.to', json(adapted(applied -> '$.to'))))
     WHERE workspace = @from AND path NOT GLOB '/*' AND path NOT GLOB '?:\\*'`,
    "UPDATE changes SET workspace = @to WHERE workspace = @from",
    // With the old baseline, what a command changed before a crash is still found. A folder that is known keeps its own.
    "DELETE FROM spans WHERE workspace = @from AND EXISTS (SELECT 1 FROM baseline WHERE workspace = @to)",
    "UPDATE spans SET workspace = @to WHERE workspace = @from",
    `INSERT INTO baseline SELECT @to, folder, name, stamp, adapted(entry) FROM baseline WHERE workspace = @from
     AND folder NOT GLOB '/*' AND folder NOT GLOB '?:\\*' AND NOT EXISTS (SELECT 1 FROM baseline WHERE workspace = @to)`,
    "DELETE FROM baseline WHERE workspace = @from",
    "UPDATE workspaces SET generation = generation + 1 WHERE id IN (@from, @to)",
  ];
  database.transaction(() => steps.forEach((sql) => void database.prepare(sql).run({ from, to }))).immediate();
}
