import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { type MethodResults, TillerError } from "@tiller/protocol";
import { undoDatabaseIn } from "@tiller/store";
import { openSqliteLessons } from "@tiller/store/memory";
import { realPath } from "@tiller/workspace";
import type { Chats } from "../chats/chats.ts";
import type { LoggedChat } from "../chats/logged-chat.ts";
import { lessonsFileOf } from "../memory/memory.ts";
import type { BaseParts } from "../parts.ts";
import { CodeTrust } from "../permissions/code-trust.ts";
import { existingFolder } from "../workspaces/existing-folder.ts";
import { carryPermissions } from "./permissions.ts";
import { cameAlong, isMissing, namesBelow } from "./places.ts";

function stillWorking(path: string): TillerError {
  return new TillerError("conflict", `A chat is still working in ${path}. Wait for it, or stop it.`);
}

async function carryUndo({ storage, ledgers }: BaseParts, from: string, to: string): Promise<void> {
  if (!existsSync(undoDatabaseIn(storage.folders.undo))) return;
  const open = await ledgers.get();
  await open.rest(from, true);
  if (!open.store.moveWorkspace(from, to)) throw stillWorking(to);
}

/** A team's database knows a workspace by its git remote, which has not changed. */
async function carryLessons(parts: BaseParts, from: string, to: string): Promise<void> {
  const file = lessonsFileOf(parts);
  if (!existsSync(file)) return;
  const lessons = openSqliteLessons(file);
  await lessons
    .revise(from, (own) => ({ save: own.map((lesson) => ({ ...lesson, workspace: to })), remove: [] }))
    .catch((error: unknown) => parts.logger.warn("Lessons could not follow their workspace", { error }));
  await lessons.close();
}

/** The chats come last, so that a move that a crash cut short is made again. Gives how many there were. */
async function move(parts: BaseParts, chats: Chats, from: string, to: string, together: boolean): Promise<number> {
  const held: LoggedChat[] = [];
  try {
    for (const { id } of chats.list().filter(({ workspace }) => workspace === from)) {
      if (chats.get(id).status === "running") throw stillWorking(from);
      held.push(chats.hold(id));
    }
    await carryUndo(parts, from, to);
    await carryLessons(parts, from, to);
    carryPermissions(parts.store.permissions, from, to, together);
    if (together) new CodeTrust(parts.configuration.folders.data).follow(from, to);
    for (const chat of held) {
      // Its sandbox and its jobs are in the old folder.
      await parts.shell.endChat(chat.id);
      if (chat.state.created.workspace === from) chat.commit([{ type: "workspace.moved", from, to }]);
    }
    return held.length;
  } finally {
    for (const chat of held) chats.release(chat);
  }
}

function knownWorkspaces({ store: { log, permissions } }: BaseParts): Set<string> {
  const owners = [...log.listChats(), ...permissions.allRules()];
  return new Set([...owners.map(({ workspace }) => workspace), ...permissions.allWorkspaces().map(({ path }) => path)]);
}

/** Moves every workspace that came along with the data folder, which was at `from`. One failure stops no other. */
export async function followDataFolder(parts: BaseParts, chats: Chats, from: string): Promise<void> {
  const dataMove = { from, to: parts.configuration.folders.data, home: realPath(homedir()) };
  const failures: unknown[] = [];
  for (const workspace of knownWorkspaces(parts)) {
    try {
      const found = namesBelow(dataMove.to, workspace) ? undefined : cameAlong(workspace, dataMove);
      if (!found) continue;
      // Some ways of copying drop an empty folder.
      if (found.isScratch) mkdirSync(found.path, { recursive: true });
      const to = existingFolder(found.path);
      if (to !== workspace) await move(parts, chats, workspace, to, true);
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length) throw failures[0];
}

/** The user says where a chat's missing folder is. Chats in that folder, and in those below it, follow. */
export async function setWorkspace(
  parts: BaseParts,
  chats: Chats,
  chatId: string,
  given: string,
): Promise<MethodResults["chats.setWorkspace"]> {
  const chat = chats.get(chatId);
  const [from, to] = [chat.workspace, existingFolder(given)];
  if (from === to) return { chat, others: 0 };
  if (!isMissing(from))
    throw new TillerError("conflict", `This chat's folder is still at ${from}. Start a new chat to work in another.`);
  let count = await move(parts, chats, from, to, false);
  for (const inner of knownWorkspaces(parts)) {
    const names = namesBelow(from, inner);
    if (names?.length && !isMissing(join(to, ...names)))
      count += await move(parts, chats, inner, existingFolder(join(to, ...names)), false);
  }
  return { chat: chats.get(chat.id), others: Math.max(0, count - 1) };
}
