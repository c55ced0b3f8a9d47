// An undo or a redo from plan to record, written down first so that a crash cannot leave it half done.

import { randomUUID } from "node:crypto";
import type { UndoResult } from "@tiller/protocol";
import { listFolder } from "../entries.ts";
import { sameState } from "./entry.ts";
import type { Journal, LedgerStore } from "./ledger-store.ts";
import { absoluteOf } from "./places.ts";
import type { Planning, Selection } from "./plan.ts";
import type { Recorder } from "./recorder.ts";
import { Restore } from "./restore.ts";
import { choose, type Histories } from "./selection.ts";
import type { Plan } from "./steps.ts";

export interface Restoring {
  readonly root: string;
  readonly store: LedgerStore;
  readonly recorder: Recorder;
  /** Called once an undo or a redo has been made, also one that a crash had cut short. */
  onRestored(journal: Pick<Journal, "chatId" | "action">, paths: string[]): void;
}

export type Planner = (histories: Histories, planning: Planning) => Plan;

interface Request extends Pick<Journal, "chatId" | "action"> {
  readonly histories: Histories;
  readonly paths: Selection["paths"];
  readonly plan: Planner;
}

/** Needs the lock. */
export async function restoreJournaled(
  restoring: Restoring,
  { action, chatId, histories, paths, plan }: Request,
): Promise<UndoResult> {
  const { root, store, recorder } = restoring;
  // This saves the present state.
  await recorder.look({ paths: choose(histories, paths).map(({ path }) => path), deep: false }, recorder.blameJobs());
  const id = randomUUID();
  const { steps, merged, conflicts, uncertain } = plan(histories, {
    contents: store.contents,
    marks: store.marksOf(chatId),
    undoId: id,
    stateOf: (path) => store.row(path)?.entry ?? null,
    namesIn: (folder) => listFolder(absoluteOf(root, folder)),
  });
  if (!steps.length) return { restored: [], merged: [], conflicts, uncertain };

  const journal: Journal = { id, chatId, action, steps };
  store.transaction(() => store.setJournal(journal), { durable: true });
  const { restored, failures } = await carryOut(restoring, journal);
  const failed = [...failures].map(([path, reason]) => ({ path, reason }));
  return {
    restored,
    merged: merged.filter((path) => !failures.has(path)),
    conflicts: [...conflicts, ...failed],
    uncertain,
  };
}

/** Needs the lock. It can be run again after a crash. */
export async function carryOut(
  { root, store, recorder, onRestored }: Restoring,
  journal: Journal,
): Promise<{ restored: string[]; failures: Map<string, string> }> {
  const { failures } = await new Restore(root, journal, store.contents).run();
  await recorder.look({ paths: journal.steps.map(({ path }) => path), deep: false }, () => undefined);
  const done = journal.steps.filter(({ path }) => !failures.has(path));
  const restored = done
    .filter(({ from, to }) => !sameState(from, to))
    .map(({ path }) => path)
    .sort();
  // While the journal is still open, so that a crash can only make the model hear it twice.
  if (done.length) onRestored(journal, restored);
  store.transaction(
    () => {
      for (const { adds, removes } of done) {
        for (const change of adds) store.addChange(change);
        for (const id of removes) store.removeChange(id);
      }
      store.setJournal(undefined);
    },
    { durable: true },
  );
  return { restored, failures };
}
