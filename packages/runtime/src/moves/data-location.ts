import type { Chats } from "../chats/chats.ts";
import type { BaseParts } from "../parts.ts";

const FACT = "data-folder";

/** Notes where the data folder is. If it was elsewhere before, gives the work of following it, which never rejects. */
export function noticeDataMove(parts: BaseParts, chats: Chats): Promise<void> | undefined {
  const { store, logger, configuration } = parts;
  const here = configuration.folders.data;
  const note = (): void => store.withoutWaiting(() => store.facts.set(FACT, here));
  // The next start tries again.
  const warn = (error: unknown): void => logger.warn("The data folder's place was not noted", { error });
  try {
    const last = store.facts.get(FACT);
    if (last === here) return undefined;
    if (typeof last !== "string") return void note();
    return import("./move-workspace.ts")
      .then(({ followDataFolder }) => followDataFolder(parts, chats, last))
      .then(note)
      .catch(warn);
  } catch (error) {
    return void warn(error);
  }
}
