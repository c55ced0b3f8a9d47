import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { ChatState, Model } from "@tiller/agent";
import type { Logger } from "@tiller/diagnostics";
import { type LogEvent, messageOf, RUN_LOG_FORMAT, RUN_LOG_VERSION, type RunHeader } from "@tiller/protocol";
import { type Store, suspect, troubleOf } from "@tiller/store";
import type { Boundary } from "@tiller/workspace";
import type { LazyLedgers } from "../changes/lazy-ledgers.ts";
import { apiOf, type Profile } from "../models/profile.ts";
import { eventsOfTurn } from "../paging/indexed-log.ts";
import type { Configuration } from "../settings/load.ts";
import { SECRET_SETTINGS } from "../settings/schema.ts";
import { version } from "../version.ts";
import { createLogFile, fileNameOf, isUnended, reopenLogFile } from "./file.ts";
import { TurnLog } from "./turn-log.ts";

interface RunLogsOptions {
  readonly configuration: Configuration;
  readonly store: Store;
  readonly keys: ReadonlySet<string>;
  readonly ledgers: LazyLedgers;
  readonly logger: Logger;
  boundaryOf(root: string): Boundary;
  notify(chatId: string, text: string): void;
}

/** Whatever else is said of a turn that nothing drives is filled in at the next of these. */
const OPENS_LOG: ReadonlySet<LogEvent["type"]> = new Set([
  "turn.started",
  "turn.resumed",
  "turn.interrupted",
  "turn.finished",
] as const);

/** How long another runtime may still be writing the end of a finished turn's log. */
const ENDING_MS = 10_000;

/** Writes one JSONL file for each turn. */
export class RunLogs {
  readonly #options: RunLogsOptions;
  /** Undefined if no chat is to be kept on disk. */
  readonly #folder: string | undefined;
  /** By chat, with the `seq` that should come next. */
  readonly #open = new Map<string, { log: TurnLog; nextSeq: number }>();
  /** By chat, for the header of the turn that is about to start. */
  readonly #profiles = new Map<string, Profile>();
  readonly #ending = new Map<string, Promise<void>>();

  constructor(options: RunLogsOptions) {
    const { settings, folders } = options.configuration;
    this.#options = options;
    this.#folder = settings.CHECKPOINT_BACKEND === "memory" ? undefined : resolve(folders.data, settings.RUN_LOG_DIR);
  }

  /** Null if none are kept. */
  get folder(): string | null {
    return this.#folder ?? null;
  }

  /** Takes each event once it is committed. Never throws. */
  record(event: LogEvent): void {
    const { chatId, turnId, seq, type } = event;
    if (!this.#folder || turnId === null) return;
    let entry = this.#open.get(chatId);
    if (entry?.log.turnId !== turnId || entry.nextSeq !== seq) {
      // After a gap, another runtime has had the chat.
      entry?.log.close();
      this.#open.delete(chatId);
      if (!OPENS_LOG.has(type)) return;
      entry = { log: this.#begin(join(this.#folder, fileNameOf(turnId)), turnId, event), nextSeq: seq };
      this.#open.set(chatId, entry);
    }
    const { log } = entry;
    entry.nextSeq = seq + 1;
    log.event(event);
    if (type !== "turn.finished" && type !== "turn.interrupted") return;
    this.#open.delete(chatId);
    if (type === "turn.finished") this.#endSoon(this.#folder, chatId, log);
    else {
      // Another runtime may resume the turn at once, so no hash is waited for.
      log.close();
      void log.hashesWritten();
    }
  }

  /** The same model, with its requests recorded in the log of the chat's turn. */
  watch<Watched extends Model>(chat: ChatState, profile: Profile, model: Watched): Watched {
    if (!this.#folder) return model;
    const { chatId } = chat.created;
    this.#profiles.set(chatId, profile);
    const send: Model["send"] = async (request, stream) => {
      const log = this.#open.get(chatId)?.log;
      log?.request(request);
      const outcome = await model.send(request, stream);
      log?.outcome(outcome);
      return outcome;
    };
    return new Proxy(model, { get: (target, name) => (name === "send" ? send : Reflect.get(target, name)) });
  }

  /** Where a turn's log is, or null if it has none. The log of a finished turn is complete by then. */
  async locate(turnId: string): Promise<string | null> {
    if (!this.#folder) return null;
    const path = join(this.#folder, fileNameOf(turnId));
    await this.#ending.get(path);
    return existsSync(path) ? path : null;
  }

  /** Adds the end of a finished turn's log, if a crash kept it out. `locate` waits for that. */
  mend(chatId: string, turnId: string): void {
    if (!this.#folder) return;
    const path = join(this.#folder, fileNameOf(turnId));
    if (this.#ending.has(path) || !isUnended(path)) return;
    const events = [...eventsOfTurn(this.#options.store, chatId, turnId)];
    const last = events.findLast(({ type }) => type === "turn.finished");
    if (!last || Date.parse(last.at) > Math.max(performance.timeOrigin, Date.now() - ENDING_MS)) return;
    this.#endSoon(this.#folder, chatId, this.#begin(path, turnId, { ...last, seq: last.seq + 1 }));
  }

  /** Comes before the ledgers and the store are closed. */
  async close(): Promise<void> {
    await Promise.all(this.#ending.values());
    for (const { log } of this.#open.values()) log.close();
    this.#open.clear();
  }

  #begin(path: string, turnId: string, event: LogEvent): TurnLog {
    const { configuration, store, keys, logger, notify } = this.#options;
    const { chatId, at } = event;
    const { workspace = "", mode = "" } = store.log.findChat(chatId) ?? {};
    const fields = this.#profiles.get(chatId)?.fields;
    this.#profiles.delete(chatId);
    const settings = Object.entries(configuration.settings).filter(([name]) => !SECRET_SETTINGS.includes(name));
    const header: RunHeader = {
      format: RUN_LOG_FORMAT,
      formatVersion: RUN_LOG_VERSION,
      type: "run.started",
      ...{ at, chatId, turnId, version: version(), platform: process.platform, workspace, mode },
      model: fields ? { ...fields, api: apiOf(fields) } : null,
      settings: Object.fromEntries(settings),
    };
    function onFailure(error: unknown): void {
      logger.warn("A run log could not be written", { chatId, error });
      const { folders, settings } = configuration;
      // Going on with a log reads the chat's earlier events, which nothing else may have needed.
      const isDamage = troubleOf(error, folders.data) === "damaged";
      if (isDamage) suspect(resolve(folders.data, settings.CHECKPOINT_SQLITE_PATH));
      const text = isDamage
        ? "This turn's run log could not be written, as the chat database is damaged. Restart Tiller to have it repaired."
        : `This turn's run log could not be written (${messageOf(error)}). The chat itself is saved. Free some space, or set RUN_LOG_DIR to another folder.`;
      // Not in the middle of the commit that is being published.
      queueMicrotask(() => notify(chatId, text));
    }
    const log = new TurnLog({ path, turnId, workspace, keys, onFailure });
    if (event.type === "turn.started") log.open(createLogFile, header, []);
    else log.open(reopenLogFile, header, this.#before(event, turnId));
    return log;
  }

  *#before({ chatId, seq }: LogEvent, turnId: string): Generator<LogEvent> {
    for (const event of eventsOfTurn(this.#options.store, chatId, turnId)) if (event.seq < seq) yield event;
  }

  #endSoon(folder: string, chatId: string, log: TurnLog): void {
    const ended = this.#end(folder, chatId, log).finally(() => this.#ending.delete(log.path));
    this.#ending.set(log.path, ended);
  }

  async #end(folder: string, chatId: string, log: TurnLog): Promise<void> {
    const warn = (error: unknown): void => this.#options.logger.warn("A run log was not tidied up", { chatId, error });
    await Promise.all([log.hashesWritten(), this.#addDiffs(chatId, log).catch(warn)]);
    log.note({ type: "run.ended" });
    await this.#keepToBudget(folder, log.close()).catch(warn);
  }

  async #addDiffs(chatId: string, log: TurnLog): Promise<void> {
    if (!log.pathsWithoutDiff.size) return;
    const [ledgers, { commandDiffs }] = await Promise.all([this.#options.ledgers.get(), import("./command-diffs.ts")]);
    const boundary = this.#options.boundaryOf(log.workspace);
    const scope = { chatId, turnIds: [log.turnId] };
    for await (const note of commandDiffs(ledgers.of(boundary.root), boundary, scope, log.pathsWithoutDiff))
      log.note(note);
  }

  /** A running total saves looking at the folder until it is full. */
  async #keepToBudget(folder: string, addedBytes: number): Promise<void> {
    if (!addedBytes) return;
    const { store, configuration } = this.#options;
    const [fact, budget] = [`run-log-bytes ${folder}`, configuration.settings.RUN_LOG_DISK_BUDGET];
    const known = store.facts.get(fact);
    if (typeof known === "number" && known + addedBytes <= budget) return store.facts.set(fact, known + addedBytes);
    const { rotate } = await import("./rotation.ts");
    const inUse = new Set([...this.#ending.keys(), ...Array.from(this.#open.values(), ({ log }) => log.path)]);
    store.facts.set(fact, await rotate(folder, budget, inUse));
  }
}
