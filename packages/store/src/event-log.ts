import { setImmediate } from "node:timers/promises";
import { type ChatSummary, codeOf, type LogEvent, TillerError } from "@tiller/protocol";
import { type Database, durably } from "./database.ts";
import { damage, parseStored } from "./trouble.ts";

const PAGE_EVENTS = 1000;
const PAGE_CHARS = 1_000_000;
/** As SQLite spells it. */
const NO_LIMIT = -1;

const SUMMARY =
  "id, name, title, workspace, mode, profile_id AS profileId, effort, status, created_at AS createdAt, updated_at AS updatedAt, pinned";

type ChatRow = Omit<ChatSummary, "pinned"> & { pinned: number };

const toRow = (summary: ChatSummary): ChatRow => ({ ...summary, pinned: summary.pinned ? 1 : 0 });
const toSummary = (row: ChatRow): ChatSummary => ({ ...row, pinned: row.pinned === 1 });

export interface EventLog {
  createChat(summary: ChatSummary, events: readonly LogEvent[]): void;
  findChat(idOrName: string): ChatSummary | undefined;
  /** Most recently used first. */
  listChats(limit?: number): ChatSummary[];
  /** The last `seq` of each chat, most recently used first. */
  lengths(): Map<string, number>;
  saveSummary(summary: ChatSummary): void;
  /** All or none. Two writers cannot both append the same `seq`. */
  append(events: readonly LogEvent[], options: { durable: boolean; clearPartial: boolean }): void;
  /** One page of the events after this `seq`. */
  read(chatId: string, after: number, limit?: number): { events: LogEvent[]; more: boolean };
  /** All the events after this `seq`, read a page at a time as they are asked for. */
  events(chatId: string, after?: number): Generator<LogEvent>;
  /** The same, with a turn for other work between two pages. It fails if the chat is deleted meanwhile. */
  pages(chatId: string, after?: number): AsyncGenerator<LogEvent[]>;
  eventAt(chatId: string, seq: number): LogEvent | undefined;
  appendPartial(chatId: string, start: number, text: string): void;
  readPartial(chatId: string): string;
}

export type OnAppended = (events: readonly LogEvent[], durable: boolean) => void;

export function createEventLog(
  database: Database,
  onAppended?: OnAppended,
  onChanged?: (chatId: string) => void,
): EventLog {
  const insertChat = database.prepare<[ChatRow]>(
    "INSERT INTO chats VALUES (@id, @name, @title, @workspace, @mode, @status, @createdAt, @updatedAt, NULL, @profileId, @effort, @pinned)",
  );
  const selectById = database.prepare<[string], ChatRow>(`SELECT ${SUMMARY} FROM shown_chats WHERE id = ?`);
  const selectByName = database.prepare<[string], ChatRow>(`SELECT ${SUMMARY} FROM shown_chats WHERE name = ?`);
  const updateChat = database.prepare<[ChatRow]>(
    "UPDATE chats SET title = @title, pinned = @pinned, workspace = @workspace, mode = @mode, profile_id = @profileId, effort = @effort, status = @status, updated_at = @updatedAt WHERE id = @id",
  );
  const insertEvent = database.prepare<[string, number, string]>("INSERT INTO events VALUES (?, ?, ?)");
  const selectEvents = database
    .prepare<[string, number], string>("SELECT json FROM events WHERE chat_id = ? AND seq > ? ORDER BY seq")
    .pluck();

  const insertEvents = database.transaction((events: readonly LogEvent[], clearPartial: boolean) => {
    for (const event of events) insertEvent.run(event.chatId, event.seq, JSON.stringify(event));
    if (events[0]) onChanged?.(events[0].chatId);
    if (clearPartial) database.prepare("DELETE FROM partials WHERE chat_id = ?").run(events[0]?.chatId);
  });

  return {
    createChat(summary, events) {
      try {
        database
          .transaction(() => {
            insertChat.run(toRow(summary));
            insertEvents(events, false);
          })
          .immediate();
        onAppended?.(events, false);
      } catch (error) {
        if (codeOf(error) !== "SQLITE_CONSTRAINT_UNIQUE") throw error;
        throw new TillerError("conflict", `There is already a chat named "${summary.name}".`);
      }
    },
    findChat(key) {
      const row = selectById.get(key) ?? selectByName.get(key);
      return row && toSummary(row);
    },
    listChats(limit = NO_LIMIT) {
      const select = `SELECT ${SUMMARY} FROM shown_chats ORDER BY updated_at DESC LIMIT ?`;
      return database.prepare<[number], ChatRow>(select).all(limit).map(toSummary);
    },
    lengths() {
      const select =
        "SELECT id, (SELECT max(seq) FROM events WHERE chat_id = id) FROM shown_chats ORDER BY updated_at DESC";
      return new Map(database.prepare<[], [string, number]>(select).raw().all());
    },
    saveSummary(summary) {
      updateChat.run(toRow(summary));
      onChanged?.(summary.id);
    },
    append(events, { durable, clearPartial }) {
      durably(database, durable, () => insertEvents.immediate(events, clearPartial));
      onAppended?.(events, durable);
    },
    read(chatId, after, limit = PAGE_EVENTS) {
      const events: LogEvent[] = [];
      let chars = 0;
      for (const json of selectEvents.iterate(chatId, after)) {
        if (events.length >= Math.min(limit, PAGE_EVENTS) || chars >= PAGE_CHARS) return { events, more: true };
        const event = parseStored<LogEvent>(json);
        if (event.seq !== after + events.length + 1) throw damage(`The log of chat ${chatId} has a hole.`);
        events.push(event);
        chars += json.length;
      }
      return { events, more: false };
    },
    *events(chatId, after = 0) {
      for (let [seq, more] = [after, true]; more; ) {
        const page = this.read(chatId, seq);
        yield* page.events;
        [seq, more] = [seq + page.events.length, page.more];
      }
    },
    async *pages(chatId, after = 0) {
      for (let seq = after; ; await setImmediate()) {
        if (!database.open) throw new TillerError("unavailable", "Tiller is shutting down.");
        const { events, more } = this.read(chatId, seq);
        // Afterwards, or another runtime's deletion could pass for the end of the log.
        if (!selectById.get(chatId)) throw new TillerError("not_found", "The chat has been deleted.");
        yield events;
        seq += events.length;
        if (!more) return;
      }
    },
    eventAt(chatId, seq) {
      const json = selectEvents.get(chatId, seq - 1);
      return json === undefined ? undefined : parseStored(json);
    },
    appendPartial(chatId, start, text) {
      database.prepare("INSERT OR REPLACE INTO partials VALUES (?, ?, ?)").run(chatId, start, text);
      onChanged?.(chatId);
    },
    readPartial(chatId) {
      const select = database.prepare<[string], string>("SELECT text FROM partials WHERE chat_id = ? ORDER BY start");
      return select.pluck().all(chatId).join("");
    },
  };
}
