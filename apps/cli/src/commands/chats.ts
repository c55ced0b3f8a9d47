import type { ChatSummary, MethodResults, SearchHit } from "@tiller/protocol";
import { existingFolder, type Runtime } from "@tiller/runtime";
import { describeMove } from "../chats/moved-workspace.ts";
import { withChatLog } from "../chats/with-chat.ts";
import { EXIT, usageError } from "../exit-status.ts";
import { parseCommand, parseFlags } from "../flags/parse.ts";
import { wholeNumber } from "../flags/values.ts";
import { withRuntime } from "../host/with-runtime.ts";
import { writeNewFile } from "../system/new-file.ts";
import { columns } from "../terminal/columns.ts";
import { handleOf } from "../terminal/command-line.ts";
import { printable, revealedLine } from "../terminal/printable.ts";
import { confirm, hasTerminal } from "../terminal/prompt.ts";
import { counted, jsonOf, note, print } from "../terminal/report.ts";
import { clip } from "../terminal/width.ts";

const NAME_ONE = 'Give one chat, by name or id. "tiller chats" lists them.';
const TITLE_WIDTH = 50;

function only([chat, ...more]: string[]): string {
  if (!chat || more.length) throw usageError(NAME_ONE);
  return chat;
}

const titleOf = ({ title }: ChatSummary): string => clip(revealedLine(title), TITLE_WIDTH) || "(empty)";

function localTime(iso: string): string {
  const at = new Date(iso);
  return new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");
}

function rowOf(chat: ChatSummary): string[] {
  const state = [chat.status === "idle" ? "" : chat.status, chat.pinned ? "pinned" : ""].filter(Boolean);
  return [handleOf(chat), localTime(chat.updatedAt), state.join(", ") || "-", titleOf(chat), chat.workspace];
}

export function list(args: string[]): Promise<number> {
  const flags = parseFlags("chats list", args);
  const limit = flags.limit === undefined ? undefined : wholeNumber("--limit", flags.limit, 1);
  const folder = flags.workspace === undefined ? undefined : existingFolder(flags.workspace);
  return withRuntime(flags, async (runtime) => {
    const chats = (await runtime.call("chats.list", {})).chats
      .filter(({ workspace }) => folder === undefined || workspace === folder)
      .sort((one, other) => Number(other.pinned) - Number(one.pinned))
      .slice(0, limit);
    if (!chats.length && !flags.json) note(`No chats${folder ? " in this folder" : ""} yet. "tiller" starts one.`);
    const rows = chats.length ? [["CHAT", "UPDATED", "STATE", "TITLE", "WORKSPACE"], ...chats.map(rowOf)] : [];
    return print<"chats list">({ chats }, flags.json, columns(rows));
  });
}

function hitLines({ chat, count, message }: SearchHit & { chat: ChatSummary }): string[] {
  const heading = `${handleOf(chat)}  ${localTime(chat.updatedAt)}  ${titleOf(chat)}`;
  if (!message) return [heading];
  const excerpt = `${message.before}${message.match}${message.after}`.replace(/\s+/g, " ").trim();
  return [`${heading}  (${counted(count, "message")})`, `    ${excerpt}`];
}

export function search(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("chats search", args);
  const query = operands.join(" ").trim();
  if (!query) throw usageError("Say what to look for, as in: tiller chats search disk full");
  return withRuntime(flags, async (runtime) => {
    let found = await runtime.call("chats.search", { query });
    while (found.indexing) found = await runtime.call("chats.search", { query });
    const hits = await Promise.all(
      found.hits.map(async (hit) => ({ ...hit, chat: await runtime.call("chats.get", { chatId: hit.chatId }) })),
    );
    print<"chats search">({ hits, more: found.more }, flags.json, hits.flatMap(hitLines));
    if (!flags.json && !hits.length) note("No chat matches.");
    if (!flags.json && found.more) note("More chats match. Add a word.");
    return EXIT.completed;
  });
}

export function show(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("chats show", args);
  return withChatLog({ ...flags, chat: only(operands) }, async (runtime, chat) => {
    const { markdown } = await runtime.call("chats.export", { chatId: chat.id });
    process.stdout.write(flags.json ? jsonOf<"chats show">({ chat, markdown }) : printable(markdown));
    return EXIT.completed;
  });
}

export function save(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("chats export", args);
  return withChatLog({ ...flags, chat: only(operands) }, async (runtime, { id: chatId }) => {
    const { fileName, markdown } = await runtime.call("chats.export", { chatId });
    const path = flags.output ?? fileName;
    writeNewFile(path, markdown);
    return print<"chats export">({ path }, flags.json, [`Wrote ${path}`]);
  });
}

export function rename(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("chats rename", args);
  const [name, ...words] = operands;
  if (!name || !words.length) throw usageError("Give the chat and its new title: tiller chats rename CHAT TITLE");
  return withChatLog({ ...flags, chat: name }, async (runtime, { id: chatId }) => {
    const chat = await runtime.call("chats.rename", { chatId, title: words.join(" ") });
    return print<"chats rename">(chat, flags.json, [`${handleOf(chat)} has the title "${chat.title}".`]);
  });
}

export function move(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("chats move", args);
  const [name, workspace, ...more] = operands;
  if (!name || !workspace || more.length)
    throw usageError("Give the chat and where its folder is now: tiller chats move CHAT FOLDER");
  return withChatLog({ ...flags, chat: name }, async (runtime, { id: chatId }) => {
    const moved = await runtime.call("chats.setWorkspace", { chatId, workspace });
    return print<"chats move">(moved, flags.json, [describeMove(moved)]);
  });
}

function setPin(pinned: boolean): (args: string[]) => Promise<number> {
  return (args) => {
    const { flags, operands } = parseCommand(pinned ? "chats pin" : "chats unpin", args);
    return withChatLog({ ...flags, chat: only(operands) }, async (runtime, { id: chatId }) => {
      const chat = await runtime.call("chats.pin", { chatId, pinned });
      return print<"chats pin" | "chats unpin">(chat, flags.json, [
        `${handleOf(chat)} is ${pinned ? "pinned" : "not pinned"}.`,
      ]);
    });
  };
}

export const pin = setPin(true);
export const unpin = setPin(false);

export function stop(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("chats stop", args);
  return withChatLog({ ...flags, chat: only(operands) }, async (runtime, chat) => {
    const stopped = await runtime.call("turns.cancel", { chatId: chat.id });
    const outcome = stopped.cancelled ? "was stopped" : "had nothing to stop";
    return print<"chats stop">(stopped, flags.json, [`${handleOf(chat)} ${outcome}.`]);
  });
}

async function isConfirmed(runtime: Runtime, chats: readonly ChatSummary[]): Promise<boolean> {
  for (const chat of chats) {
    note(`${handleOf(chat)}  ${titleOf(chat)}`);
    const { scratch } = await runtime.call("chats.scratch", { chatId: chat.id });
    if (scratch?.count)
      note(`    with its scratch folder, which holds ${counted(scratch.count, "item")}: ${scratch.path}`);
  }
  return confirm(`Delete ${counted(chats.length, "chat")} for good? Changes to files can then no longer be undone.`);
}

export function remove(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("chats delete", args);
  if (!operands.length) throw usageError(NAME_ONE);
  if (!flags.yes && !hasTerminal()) throw usageError("Nobody is here to ask, and this cannot be undone. Add --yes.");
  return withRuntime(flags, async (runtime) => {
    // All are looked up first, so that a mistyped name deletes none.
    const named = await Promise.all(operands.map((chatId) => runtime.call("chats.get", { chatId })));
    const chats = [...new Map(named.map((chat) => [chat.id, chat])).values()];
    if (!flags.yes && !(await isConfirmed(runtime, chats))) {
      note("Nothing was deleted.");
      return EXIT.failed;
    }
    const deleted: MethodResults["chats.delete"][] = [];
    try {
      for (const { id: chatId } of chats) deleted.push(await runtime.call("chats.delete", { chatId }));
    } finally {
      const done = chats.slice(0, deleted.length);
      print<"chats delete">(
        { deleted },
        flags.json,
        done.map((chat) => `Deleted ${handleOf(chat)}.`),
      );
    }
    const problems = deleted.flatMap(({ unfinished }) => unfinished ?? []);
    for (const problem of problems) note(`Some data is not erased yet, and Tiller will try again: ${problem}`);
    return problems.length ? EXIT.failed : EXIT.completed;
  });
}
