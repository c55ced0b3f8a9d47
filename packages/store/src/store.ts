import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { BUSY_TIMEOUT_MS, type Database, IN_MEMORY, openDatabase } from "./database.ts";
import { createDeletions, type Deletions } from "./erase/deletions.ts";
import { createEventLog, type EventLog, type OnAppended } from "./event-log.ts";
import { createFacts, type Facts } from "./facts.ts";
import { createForks, type Forks } from "./forks.ts";
import { createLandmarks, type Landmarks } from "./landmarks.ts";
import { createLeases, type Leases } from "./leases.ts";
import { Mail } from "./mail.ts";
import { MIGRATIONS } from "./migrations.ts";
import { createPermissionTables, type PermissionTables } from "./permissions.ts";
import { Presence } from "./presence.ts";
import { Backups, backupFiles } from "./repair/backups.ts";
import { DatabaseFile, type Repair } from "./repair/database-file.ts";
import { Progress } from "./repair/progress.ts";
import { areChatsSound, rebuildChats } from "./repair/rebuild-chats.ts";
import { Watchers } from "./watchers.ts";

interface Tables {
  readonly log: EventLog;
  readonly landmarks: Landmarks;
  readonly leases: Leases;
  readonly permissions: PermissionTables;
  readonly facts: Facts;
  readonly deletions: Deletions;
  readonly forks: Forks;
  readonly watchers: Watchers;
  /** For a write that can be left for later: it fails at once if another process has the write lock. */
  withoutWaiting(work: () => void): void;
}

export interface Store extends Tables {
  readonly mail: Mail;
  /** If the database had to be repaired when it was opened. */
  readonly repair?: Repair | undefined;
  /** Where the search index is kept. Undefined if nothing is written to disk. */
  readonly searchFolder?: string;
  /** Whether no other runtime has the database open. */
  isAlone(): boolean;
  close(): void;
}

/** Long enough for another runtime's commit. */
const BRIEF_WAIT_MS = 50;

function tablesOf(
  database: Database,
  presence: Presence,
  watchers: Watchers,
  onAppended?: OnAppended,
  onDeleting?: (chatId: string) => void,
): Tables {
  const leases = createLeases(database, presence);
  return {
    watchers,
    log: createEventLog(database, onAppended, (chatId) => watchers.tell(chatId)),
    landmarks: createLandmarks(database),
    leases,
    permissions: createPermissionTables(database),
    facts: createFacts(database),
    deletions: createDeletions(database, presence, onDeleting),
    forks: createForks(database, leases, (last) => {
      watchers.tell(last.chatId);
      onAppended?.([last], true);
    }),
    withoutWaiting(work) {
      database.pragma(`busy_timeout = ${BRIEF_WAIT_MS}`);
      try {
        work();
      } finally {
        database.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
      }
    },
  };
}

function openFile(path: string, progress: Progress): DatabaseFile {
  // The user has deleted the database, to start afresh.
  if (progress.exists && !existsSync(path)) progress.clear();
  const reached = progress.read();
  return new DatabaseFile(path, {
    label: "The chat database",
    migrations: MIGRATIONS,
    hasHeldData: () => reached.size > 0 || backupFiles(path).length > 0,
    assertComplete: reached.size ? (database) => Progress.assertReached(reached, database) : undefined,
    isSound: areChatsSound,
    rebuild: (salvage) => rebuildChats(salvage, path, reached),
  });
}

/** With no path, nothing is written to disk. */
export function openStore(path: string | undefined): Store {
  const presence = new Presence(path && `${path}-locks`);
  const watchers = new Watchers(path && join(`${path}-locks`, "watchers"), presence);
  const mail = new Mail(path && join(`${path}-locks`, "mail"), presence);
  if (!path) {
    const database = openDatabase(IN_MEMORY);
    return { ...tablesOf(database, presence, watchers), mail, isAlone: () => true, close: () => void database.close() };
  }
  const progress = new Progress(path);
  const file = openFile(path, progress);
  const backups = new Backups(file.database);
  const searchFolder = `${path}-search`;
  if (file.repair) {
    backups.schedule();
    // A mended log is numbered anew.
    rmSync(searchFolder, { recursive: true, force: true });
  }
  function onDeleting(chatId: string): void {
    progress.forget(chatId);
    watchers.tell(chatId);
    backups.schedule();
  }
  const onAppended: OnAppended = (events, durable) => {
    const last = events.at(-1);
    if (last && (durable || last.type === "turn.finished")) progress.note(last);
    backups.schedule();
  };
  return {
    ...tablesOf(file.database, presence, watchers, onAppended, onDeleting),
    mail,
    searchFolder,
    repair: file.repair,
    isAlone: () => file.whenAlone(),
    close() {
      watchers.flush();
      backups.close();
      file.close(() => progress.clear());
      presence.withdraw();
    },
  };
}
