import { type FileHandle, open } from "node:fs/promises";
import { codeOf } from "@tiller/protocol";
import { backupFiles } from "../repair/backups.ts";

const CHUNK_BYTES = 4 * 1024 * 1024;
const NEWLINE = 10;

/** Another chat's line can hold the id too, in a path or a message. */
function isOfChat(line: string, chatId: string): boolean {
  try {
    const row = JSON.parse(line.slice(line.indexOf("{"))) as { chatId?: string; chat_id?: string };
    return (row.chatId ?? row.chat_id) === chatId;
  } catch {
    // A torn line is of no use to a repair.
    return true;
  }
}

/** Blanks the chat's lines, and gives the range that has changed. */
function blank(lines: Buffer, chatId: string): { from: number; until: number } {
  const changed = { from: lines.length, until: 0 };
  for (let at = lines.indexOf(chatId), end = 0; at !== -1; at = lines.indexOf(chatId, end)) {
    const start = lines.lastIndexOf(NEWLINE, at) + 1;
    const next = lines.indexOf(NEWLINE, at);
    end = next === -1 ? lines.length : next;
    if (!isOfChat(lines.toString("utf8", start, end), chatId)) continue;
    lines.fill(" ", start, end);
    Object.assign(changed, { from: Math.min(changed.from, start), until: end });
  }
  return changed;
}

async function blankIn(file: FileHandle, chatId: string): Promise<void> {
  for (let position = 0, size = CHUNK_BYTES; ; ) {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(size), 0, size, position);
    const isLast = bytesRead < size;
    const lines = buffer.subarray(0, isLast ? bytesRead : buffer.lastIndexOf(NEWLINE) + 1);
    const { from, until } = blank(lines, chatId);
    if (from < until) await file.write(lines, from, until - from, position + from);
    if (isLast) return file.sync();
    position += lines.length;
    // One line fills the whole chunk.
    if (!lines.length) size *= 2;
  }
}

/** In place: that needs no room on the disk, and loses nothing that another runtime appends meanwhile. */
export async function blankInBackups(databasePath: string, chatId: string): Promise<void> {
  for (const path of backupFiles(databasePath)) {
    try {
      const file = await open(path, "r+");
      await blankIn(file, chatId).finally(() => file.close());
    } catch (error) {
      if (codeOf(error) !== "ENOENT") throw error;
    }
  }
}
