import { codeOf, type Method, type Notification, TillerError } from "@tiller/protocol";
import type { Runtime } from "../runtime.ts";

/** These change nothing, so they can be tried again unasked. */
const READS = /\.(list|get|read|info|diff|storage)$/;
/** Damage that a repair did not cure must not keep the runtime reopening. */
const PAUSE_MS = 10_000;

type Open = (onRepairable: () => void) => Runtime;

/** Closes the runtime and opens it again when damage comes to light, since a database is repaired on opening. */
export function reopeningOnDamage(open: Open): Runtime {
  const listeners = new Set<(notification: Notification) => void>();
  let runtime: Runtime | undefined;
  let reopening: Promise<void> | undefined;
  let reopenedAt = Number.NEGATIVE_INFINITY;
  let isClosed = false;

  function publish(notification: Notification): void {
    for (const listener of listeners) listener(notification);
  }

  function current(): Runtime {
    if (runtime) return runtime;
    if (isClosed) throw new TillerError("unavailable", "Tiller is shutting down.");
    runtime = open(onRepairable);
    runtime.subscribe(publish);
    return runtime;
  }

  async function reopen(): Promise<void> {
    // Whoever met the damage finishes first.
    await new Promise((resolve) => setImmediate(resolve));
    const old = runtime;
    await old?.close().catch(() => {});
    runtime = undefined;
    // The undo database is opened, and so repaired, only at first need, and the user is to hear now what was lost.
    await current()
      .call("undo.storage", {})
      .catch(() => {});
    const { chats } = await current().call("chats.list", {});
    for (const chat of chats) publish({ method: "chat", params: chat });
  }

  function onRepairable(): void {
    if (reopening || isClosed || performance.now() - reopenedAt < PAUSE_MS) return;
    reopening = reopen()
      // The next call tries again, and says what is in the way.
      .catch(() => {})
      .finally(() => {
        reopening = undefined;
        reopenedAt = performance.now();
      });
  }

  async function afterReopening(method: Method, error: unknown): Promise<Runtime> {
    if (!reopening || codeOf(error) !== "storage") throw error;
    await reopening;
    const reopened = current();
    if (READS.test(method)) return reopened;
    const { notices } = await reopened.call("runtime.info", {});
    throw new TillerError("storage", `${notices.at(-1) ?? "A database could not be read."} Try again.`);
  }

  current();
  return {
    async call(method, params) {
      if (reopening) await reopening;
      try {
        return await current().call(method, params);
      } catch (error) {
        return (await afterReopening(method, error)).call(method, params);
      }
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async close() {
      isClosed = true;
      if (reopening) await reopening;
      await runtime?.close();
    },
  };
}
