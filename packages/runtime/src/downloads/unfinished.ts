import { hash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { FileLock } from "@tiller/store";
import * as z from "zod";
import { RemoteFile } from "./hub.ts";
import { parseSource, type Source } from "./source.ts";

const NOTES = ".downloads";

const Note = RemoteFile.extend({ source: z.string() });
type Note = z.infer<typeof Note>;

function readNote(path: string): Note | undefined {
  try {
    const note = Note.parse(JSON.parse(readFileSync(path, "utf8")));
    parseSource(note.source);
    return note;
  } catch {
    return undefined;
  }
}

/** What a download keeps on disk until it is done: the bytes so far, a note of the file that they begin, and a lock. */
export class Unfinished {
  readonly source: Source;
  readonly target: string;
  readonly part: string;
  readonly #stem: string;

  constructor(folder: string, source: Source) {
    this.source = source;
    this.target = join(folder, source.model);
    this.part = `${this.target}.part`;
    // Names that differ in case alone are one file on Windows and macOS.
    this.#stem = join(folder, NOTES, hash("sha256", source.model.toLowerCase()).slice(0, 16));
  }

  static allIn(folder: string): Unfinished[] {
    const notes = join(folder, NOTES);
    // No lock is opened: closing any handle of a file drops this process's lock on it.
    const names = existsSync(notes) ? readdirSync(notes).filter((name) => /^\w+\.json$/.test(name)) : [];
    return names.flatMap((name) => {
      const note = readNote(join(notes, name));
      return note ? new Unfinished(folder, parseSource(note.source)) : [];
    });
  }

  get remote(): RemoteFile | undefined {
    return readNote(`${this.#stem}.json`);
  }

  get bytes(): number {
    return statSync(this.part, { throwIfNoEntry: false })?.size ?? 0;
  }

  /** Nothing if another download has it. The lock's file stays, or two could each lock a file of that name. */
  tryLock(): FileLock | undefined {
    mkdirSync(dirname(this.#stem), { recursive: true });
    const lock = new FileLock(`${this.#stem}.lock`);
    let isLocked = false;
    try {
      isLocked = lock.tryLock();
      return isLocked ? lock : undefined;
    } finally {
      if (!isLocked) lock.close();
    }
  }

  /** Drops the bytes so far unless they begin this very file. */
  aimAt(remote: RemoteFile): void {
    if (this.remote?.sha256 !== remote.sha256 || this.bytes > remote.bytes) this.discard();
  }

  keepNote(remote: RemoteFile): void {
    mkdirSync(dirname(this.part), { recursive: true });
    // Writing it again could lose it in a crash, and the bytes with it.
    if (this.remote) return;
    writeFileSync(`${this.#stem}.json`, JSON.stringify({ source: this.source.source, ...remote }), { flush: true });
  }

  discard(): void {
    for (const path of [this.part, `${this.#stem}.json`]) rmSync(path, { force: true });
  }
}
