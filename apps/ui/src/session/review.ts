import type { Client } from "@tiller/client";
import { type ChangeList, type MethodParams, messageOf, type UndoResult } from "@tiller/protocol";
import { createStore, type StoreApi } from "zustand";
import type { AppStore } from "./state.ts";

export type UndoRequest = Omit<MethodParams<"changes.undo">, "chatId">;
type Request<Name extends "redo" | "keep"> = Omit<MethodParams<`changes.${Name}`>, "chatId">;

export interface UndoReport {
  /** After a fork, this is not the chat on show. */
  chatId: string;
  action: "undo" | "redo";
  request: UndoRequest;
  result: UndoResult;
  /** How many were restored, counted as the panel counts: a move once, and not the folders that hold it. */
  files: number;
}

export interface ReviewState {
  /** The whole chat's changes; null until there are some, or the panel asks. */
  list: ChangeList | null;
  listError: string;
  /** Null while it is closed. Without a turn, it shows the whole chat. `path` is the file on show. */
  panel: { turnId?: string; path?: string } | null;
  report: UndoReport | null;
  /** Why the last undo, redo or keep did not go through. */
  error: string;
  isRestoring: boolean;
}

/** The open chat's changes. The cards in the transcript and the panel share it, so that they agree. */
export interface Review {
  store: StoreApi<ReviewState>;
  refresh(): Promise<void>;
  showPanel(panel: ReviewState["panel"]): void;
  showReport(report: Omit<UndoReport, "files">): Promise<void>;
  dismissReport(): void;
  undo(request: UndoRequest, chatId?: string): Promise<void>;
  redo(request: Request<"redo">, chatId?: string): Promise<void>;
  keep(request: Request<"keep">): Promise<void>;
}

const BLANK: ReviewState = { list: null, listError: "", panel: null, report: null, error: "", isRestoring: false };

export function createReview(client: Client, app: AppStore): Review {
  const store = createStore<ReviewState>(() => BLANK);
  const openId = (): string => app.getState().openId;
  let running: Promise<void> = Promise.resolve();
  let queued: Promise<void> | undefined;

  /** Drops what arrives after the user has gone to another chat. */
  function updater(): (change: Partial<ReviewState>) => void {
    const askedIn = openId();
    return (change) => openId() === askedIn && store.setState(change);
  }

  async function load(): Promise<void> {
    const update = updater();
    await client.call("changes.list", { chatId: openId() }).then(
      (list) => update({ list, listError: "" }),
      (error: unknown) => update({ listError: messageOf(error) }),
    );
  }

  /** One request runs at a time, and all who ask meanwhile share the next. */
  function refresh(): Promise<void> {
    queued ??= running.then(() => {
      queued = undefined;
      running = load();
      return running;
    });
    return queued;
  }

  async function showReport(report: Omit<UndoReport, "files">): Promise<void> {
    const { chatId, request, result } = report;
    const update = updater();
    const turnId = request.andLater ? undefined : request.turnId;
    const [list] = await Promise.all([client.call("changes.list", { chatId, turnId }).catch(() => null), refresh()]);
    const restored = new Set(result.restored);
    const files = list?.files.filter(({ path }) => restored.has(path)).length || restored.size;
    update({ isRestoring: false, error: "", report: { ...report, files } });
  }

  async function restore(action: UndoReport["action"], request: UndoRequest, chatId: string): Promise<void> {
    if (store.getState().isRestoring) return;
    const update = updater();
    update({ isRestoring: true, error: "" });
    try {
      const result = await client.call(`changes.${action}`, { chatId, ...request });
      await showReport({ chatId, action, request, result });
    } catch (error) {
      update({ isRestoring: false, report: null, error: messageOf(error) });
    }
  }

  app.subscribe((now, before) => now.openId !== before.openId && store.setState(BLANK));
  return {
    store,
    refresh,
    showPanel: (panel) => store.setState({ panel }),
    showReport,
    dismissReport: () => store.setState({ report: null, error: "" }),
    undo: (request, chatId = openId()) => restore("undo", request, chatId),
    redo: (request, chatId = openId()) => restore("redo", request, chatId),
    async keep(request) {
      const update = updater();
      update({ error: await client.call("changes.keep", { chatId: openId(), ...request }).then(() => "", messageOf) });
      await refresh();
    },
  };
}
