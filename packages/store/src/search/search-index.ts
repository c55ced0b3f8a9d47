import { rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { LogEvent, SearchHit } from "@tiller/protocol";
import type { Statement } from "better-sqlite3";
import { type Database, IN_MEMORY, openDatabase } from "../database.ts";
import { scrub } from "../erase/scrub.ts";
import type { EventLog } from "../event-log.ts";
import { troubleOf } from "../trouble.ts";
import { indexedText, matchExpression, needlesOf, patternOf } from "./query.ts";
import { snippetOf, snippetOfMarkdown } from "./snippet.ts";

const MIGRATIONS: readonly string[] = [
  `CREATE TABLE indexed (chat_id TEXT PRIMARY KEY, seq INTEGER NOT NULL) STRICT;
   CREATE TABLE messages (id INTEGER PRIMARY KEY, chat_id TEXT NOT NULL, seq INTEGER NOT NULL, turn_id TEXT) STRICT;
   CREATE INDEX messages_of_chat ON messages (chat_id, seq);
   CREATE VIRTUAL TABLE terms USING fts5(text, tokenize = 'ascii');
   INSERT INTO terms (terms, rank) VALUES ('secure-delete', 1);
   CREATE TRIGGER message_deleted AFTER DELETE ON messages BEGIN DELETE FROM terms WHERE rowid = old.id; END;`,
];

const MAX_HITS = 100;
/** How long one search may spend on reading the log before it answers with what it has. */
const CATCH_UP_MS = 300;
/** With very many chats it may spend this many times what finding its place took, or that would be most of the work. */
const CATCH_UP_FACTOR = 25;
/** After this long, running turns get their go. */
const SLICE_MS = 10;
/** Erasing a message from a large index takes up to a millisecond. */
const FORGOTTEN_AT_ONCE = 50;

interface Indexing {
  selectSeq: Statement<[string], number>;
  saveSeq: Statement;
  addMessage: Statement;
  addTerms: Statement;
}

function prepareIndexing(database: Database): Indexing {
  return {
    selectSeq: database.prepare<[string], number>("SELECT seq FROM indexed WHERE chat_id = ?").pluck(),
    saveSeq: database.prepare("INSERT OR REPLACE INTO indexed VALUES (?, ?)"),
    addMessage: database.prepare("INSERT INTO messages VALUES (NULL, ?, ?, ?)"),
    addTerms: database.prepare("INSERT INTO terms (rowid, text) VALUES (?, ?)"),
  };
}

/**
 * What the user and the model wrote, by word. It is a file of its own that is read from the log when somebody searches,
 * so that neither a step nor start-up pays for it, and it can be thrown away at any time.
 */
export class SearchIndex {
  readonly #log: EventLog;
  readonly #folder: string | undefined;
  readonly #mask: (text: string) => string;
  #open: Database | undefined;
  #isClosed = false;

  constructor(log: EventLog, folder: string | undefined, mask: (text: string) => string) {
    this.#log = log;
    this.#folder = folder;
    this.#mask = mask;
  }

  /** Chats whose title matches come first, and then the most recently used. */
  search(query: string): Promise<{ hits: SearchHit[]; more: boolean; indexing: boolean }> {
    return this.#afreshIfDamaged(async () => {
      const indexing = await this.#catchUp();
      const needles = needlesOf(query);
      if (!needles.length || this.#isClosed) return { hits: [], more: false, indexing };
      const select = this.#database.prepare<[string], { chatId: string; seq: number; count: number }>(
        `SELECT chat_id AS chatId, max(seq) AS seq, count(*) AS count
         FROM terms JOIN messages ON messages.id = terms.rowid WHERE terms MATCH ? GROUP BY chat_id`,
      );
      const found = new Map(select.all(matchExpression(needles)).map((row) => [row.chatId, row]));
      const patterns = needles.map(patternOf);
      const chats = this.#log.listChats();
      const titled = chats.filter(({ title, name }) =>
        patterns.every((one) => `${title} ${name ?? ""}`.search(one) >= 0),
      );
      const all = [...new Set([...titled, ...chats.filter(({ id }) => found.has(id))])];
      const hits = all.slice(0, MAX_HITS).map(({ id }): SearchHit => {
        const { seq, count = 0 } = found.get(id) ?? {};
        const event = seq === undefined ? undefined : this.#log.eventAt(id, seq);
        if (event?.type !== "message.completed") return { chatId: id, count, message: null };
        const snippet = (event.role === "assistant" ? snippetOfMarkdown : snippetOf)(this.#mask(event.text), needles);
        return { chatId: id, count, message: { seq: event.seq, messageId: event.messageId, ...snippet } };
      });
      return { hits, more: all.length > hits.length, indexing };
    });
  }

  forget(chatId: string, signal: AbortSignal): Promise<void> {
    return this.#afreshIfDamaged(async () => {
      while (this.#forgetSome(chatId)) {
        await setImmediate();
        signal.throwIfAborted();
      }
      scrub(this.#database);
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#open?.close();
  }

  get #database(): Database {
    this.#open ??= openDatabase(this.#folder ? join(this.#folder, "index.sqlite") : IN_MEMORY, MIGRATIONS);
    return this.#open;
  }

  async #afreshIfDamaged<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      if (!this.#folder || troubleOf(error, this.#folder) !== "damaged") throw error;
      this.#open?.close();
      this.#open = undefined;
      rmSync(this.#folder, { recursive: true, force: true });
      // If the damage is in the log, this meets it again.
      return work();
    }
  }

  /** True if there is more. */
  #forgetSome(chatId: string): boolean {
    const database = this.#database;
    const some = `SELECT id FROM messages WHERE chat_id = ? ORDER BY seq LIMIT ${FORGOTTEN_AT_ONCE}`;
    return database.transaction(() => {
      const { changes } = database.prepare(`DELETE FROM messages WHERE id IN (${some})`).run(chatId);
      if (changes === FORGOTTEN_AT_ONCE) return true;
      database.prepare("DELETE FROM indexed WHERE chat_id = ?").run(chatId);
      return false;
    })();
  }

  /** The most recent chats first. True if there is more to do. */
  async #catchUp(): Promise<boolean> {
    const start = performance.now();
    const indexed = new Map(this.#database.prepare<[], [string, number]>("SELECT * FROM indexed").raw().all());
    const behind = [...this.#log.lengths()].filter(([id, seq]) => seq > (indexed.get(id) ?? 0)).reverse();
    const deadline = performance.now() + Math.max(CATCH_UP_MS, (performance.now() - start) * CATCH_UP_FACTOR);
    const statements = prepareIndexing(this.#database);
    while (behind.length && !this.#isClosed && performance.now() < deadline) {
      const sliceEnd = performance.now() + SLICE_MS;
      this.#database
        .transaction(() => {
          for (let next = behind.at(-1); next && performance.now() < sliceEnd; next = behind.at(-1))
            if (!this.#addPage(next[0], statements)) behind.pop();
        })
        .immediate();
      await setImmediate();
    }
    return behind.length > 0;
  }

  /** Under the write lock, as another runtime may be indexing too. True if the chat has more. */
  #addPage(chatId: string, { selectSeq, saveSeq, addMessage, addTerms }: Indexing): boolean {
    const { events, more } = this.#log.read(chatId, selectSeq.get(chatId) ?? 0);
    for (const event of events) {
      if (event.type === "chat.rewound") this.#dropRewound(event);
      if (event.type !== "message.completed" || (event.role === "assistant" && !event.text)) continue;
      const text = event.role === "user" && event.kind === "continue" ? "" : indexedText(this.#mask(event.text));
      addTerms.run(addMessage.run(chatId, event.seq, event.turnId).lastInsertRowid, text);
    }
    const last = events.at(-1);
    if (last) saveSeq.run(chatId, last.seq);
    return more;
  }

  #dropRewound({ chatId, toTurnId }: Extract<LogEvent, { type: "chat.rewound" }>): void {
    const from = "SELECT min(seq) FROM messages WHERE chat_id = @chatId AND turn_id = @toTurnId";
    this.#database
      .prepare(`DELETE FROM messages WHERE chat_id = @chatId AND seq >= (${from})`)
      .run({ chatId, toTurnId });
  }
}
