import type { ChatState } from "@tiller/agent";
import {
  type ChangedTurn,
  type ChangeList,
  type FileDiff,
  type MethodParams,
  TillerError,
  type UndoResult,
} from "@tiller/protocol";
import {
  ancestorsOf,
  historiesOf,
  isSelected,
  type Ledger,
  listChanges,
  listedPaths,
  marksFor,
  type Reviewing,
  type Scope,
} from "@tiller/workspace/ledger";

type Params<Name extends "list" | "diff" | "undo" | "redo" | "keep"> = Omit<MethodParams<`changes.${Name}`>, "chatId">;

/** One chat's changes, as the protocol offers them. */
export class Review {
  readonly #ledger: Ledger;
  readonly #chat: ChatState;

  constructor(ledger: Ledger, chat: ChatState) {
    this.#ledger = ledger;
    this.#chat = chat;
  }

  async list({ turnId }: Params<"list">): Promise<ChangeList> {
    await this.#ledger.settle();
    const files = await listChanges(this.#ledger.histories(this.#scope(turnId)), this.#reviewing());
    const gaps = (await this.#ledger.gaps({ measuring: false })).filter(({ kind }) => kind !== "untracked");
    return { files, turns: this.#changedTurns(), gaps };
  }

  diff({ turnId, path }: Params<"diff">): Promise<FileDiff> {
    const diff = this.#ledger.diff(this.#scope(turnId), path);
    if (!diff) throw unchanged(path);
    return diff;
  }

  async undo({ turnId, andLater, ...selection }: Params<"undo">): Promise<UndoResult> {
    assertOnePath(selection.hunkId, selection.paths);
    if (andLater && !turnId) throw new TillerError("invalid_request", "andLater needs a turnId.");
    await this.#ledger.settle();
    const scope = this.#scope(turnId, andLater);
    this.#assertChanged(scope, selection.paths);
    return this.#ledger.undo(scope, selection);
  }

  redo({ turnId, paths }: Params<"redo">): Promise<UndoResult> {
    this.#assertChanged(this.#scope(turnId), paths);
    return this.#ledger.redo(this.#scope(turnId), paths);
  }

  keep({ turnId, paths, hunkId, kept }: Params<"keep">): void {
    assertOnePath(hunkId, paths);
    const { store } = this.#ledger;
    const scope = this.#scope(turnId);
    this.#assertChanged(scope, paths);
    const wanted = paths && new Set(paths);
    const marks = listedPaths(this.#ledger.histories(scope))
      .filter(({ path, isUndone }) => !isUndone && (!wanted || isSelected(wanted, path)))
      .flatMap((history) => marksFor(history, hunkId, kept, store.contents));
    store.transaction(() => {
      for (const mark of marks) store.setMark(scope.chatId, mark, kept);
    });
  }

  #reviewing(): Reviewing {
    const { store } = this.#ledger;
    return { contents: store.contents, marks: store.marksOf(this.#chat.created.chatId) };
  }

  #scope(turnId: string | undefined, andLater = false): Scope {
    const { created, turns } = this.#chat;
    if (turnId === undefined) return { chatId: created.chatId };
    const index = turns.findIndex(({ id }) => id === turnId);
    if (index < 0) throw new TillerError("not_found", `This chat has no turn ${JSON.stringify(turnId)}.`);
    return {
      chatId: created.chatId,
      turnIds: turns.slice(index, andLater ? undefined : index + 1).map(({ id }) => id),
    };
  }

  #assertChanged(scope: Scope, wanted: readonly string[] = []): void {
    if (!wanted.length) return;
    const known = new Set(this.#ledger.histories(scope).paths.flatMap(({ path }) => [path, ...ancestorsOf(path)]));
    const stranger = wanted.find((path) => !known.has(path));
    if (stranger !== undefined) throw unchanged(stranger);
  }

  #changedTurns(): ChangedTurn[] {
    const { store } = this.#ledger;
    const byTurn = Map.groupBy(store.changesOf(this.#chat.created.chatId), ({ turnId }) => turnId);
    return this.#chat.turns.flatMap(({ id, title }, index) => {
      const listed = listedPaths(historiesOf(byTurn.get(id) ?? [], store.contents));
      const undone = listed.filter(({ isUndone }) => isUndone).length;
      return listed.length ? [{ turnId: id, number: index + 1, title, files: listed.length - undone, undone }] : [];
    });
  }
}

function assertOnePath(hunkId: string | undefined, paths: readonly string[] | undefined): void {
  if (hunkId && paths?.length !== 1) throw new TillerError("invalid_request", "hunkId needs exactly one path.");
}

function unchanged(path: string): TillerError {
  return new TillerError("not_found", `${path} is not among these changes.`);
}
