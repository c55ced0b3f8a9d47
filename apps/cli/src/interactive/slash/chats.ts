import type { ChatSummary, LogEvent } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { findChat } from "../../chats/open-chat.ts";
import { usageError } from "../../exit-status.ts";
import { wholeNumber } from "../../flags/values.ts";
import { paint } from "../../terminal/colour.ts";
import { tell } from "../../terminal/dialog.ts";
import { printable, revealedLine } from "../../terminal/printable.ts";
import { compactedLine } from "../../terminal/progress.ts";
import { clip } from "../../terminal/width.ts";
import { standingOf } from "../standing.ts";
import { namesOf } from "./attach.ts";
import { type Context, list, openedChat, type SlashCommand, say } from "./command.ts";

const LISTED_CHATS = 15;
const SHOWN_TURNS = 20;

export const titleOf = ({ title, name, id }: ChatSummary): string =>
  clip(revealedLine((title || name || id).replace(/\s+/g, " ")), 50);

/** Most recently used first, without the empty ones that an editor holds open. */
export async function chatsIn(runtime: Runtime, workspace: string | undefined): Promise<ChatSummary[]> {
  const { chats } = await runtime.call("chats.list", {});
  return chats.filter((chat) => chat.workspace === workspace && (chat.title || chat.name));
}

async function chatsHere({ runtime, conversation }: Context): Promise<ChatSummary[]> {
  return chatsIn(runtime, (await standingOf(runtime, conversation)).workspace);
}

async function showTurns({ runtime, console }: Context, chatId: string, count: number): Promise<undefined> {
  let events: LogEvent[] = [];
  let starts: LogEvent[] = [];
  let before: number | undefined;
  while (starts.length < count && before !== 1) {
    const page = await runtime.call("events.page", { chatId, before });
    events = [...page.events, ...events];
    starts = events.filter(({ type }) => type === "turn.started");
    before = page.from;
  }
  if (starts.length > count || before !== 1)
    tell(console, [paint("dim", "Earlier turns are left out. /history N shows the last N.")]);
  for (const event of events.filter(({ seq }) => seq >= (starts.at(-count)?.seq ?? 0))) {
    if (event.type !== "message.completed") continue;
    if (event.role === "user") {
      console.echo(event.text);
      if (event.attachments?.length) tell(console, [paint("dim", revealedLine(`With ${namesOf(event.attachments)}`))]);
    } else if (event.text.trim()) console.write("answer", `${printable(event.text).trimEnd()}\n`);
    const tools = event.role === "user" ? [] : event.toolCalls.map(({ tool }) => tool);
    if (tools.length) tell(console, [paint("dim", revealedLine(`• ${tools.join(", ")}`))]);
  }
}

/** Shows where a chat stood, and offers to go on with a turn that was cut short. */
export async function reopen(context: Context, chat: ChatSummary): Promise<number | undefined> {
  const { console, conversation } = context;
  conversation.open(chat);
  if (!console.canAsk) return undefined;
  tell(console, [paint("dim", `Back in "${titleOf(chat)}".`)]);
  await showTurns(context, chat.id, 1);
  if (chat.status === "idle") return undefined;
  if (chat.status !== "interrupted") return say(context, "This chat is working elsewhere.");
  const typed = await console.ask("This turn was interrupted. Go on with it? [Y]es, [n]o: ");
  if (typed !== undefined && /^(y(es)?)?$/i.test(typed)) return conversation.resume(chat);
  return say(context, "/resume goes on with it later. A new message ends it.");
}

export const anew: SlashCommand = {
  about: "Start a new chat",
  run(context) {
    context.conversation.startAnew();
    return say(context, "This is a new chat.");
  },
};

export const chats: SlashCommand = {
  takes: "[NUMBER]",
  about: "List this folder's chats, or open one",
  async run(context, typed) {
    const here = (await chatsHere(context)).slice(0, LISTED_CHATS);
    if (typed) {
      const chat = /^\d{1,3}$/.test(typed) ? here[Number(typed) - 1] : await findChat(context.runtime, typed);
      if (!chat) throw usageError(`There is no chat ${typed.slice(0, 80)}. /chats lists them.`);
      return reopen(context, chat);
    }
    if (!here.length) return say(context, "This folder has no chats yet.");
    const rows = here.map((chat, index) => ({
      name: `${index + 1}. ${titleOf(chat)}`,
      about: new Date(chat.updatedAt).toLocaleString() + (chat.status === "idle" ? "" : ` · ${chat.status}`),
      isCurrent: chat.id === context.conversation.chat?.id,
    }));
    return list(context, rows, "/chats NUMBER opens one.");
  },
};

export const history: SlashCommand = {
  takes: "[N]",
  about: "Show this chat's last turns",
  run(context, typed) {
    const count = typed ? wholeNumber("The number of turns", typed, 1) : SHOWN_TURNS;
    const { chat } = context.conversation;
    return chat ? showTurns(context, chat.id, count) : say(context, "This chat has no messages yet.");
  },
};

export const resume: SlashCommand = {
  about: "Go on with an interrupted or unfinished turn",
  async run(context) {
    const { conversation } = context;
    const chat = conversation.chat ?? (await chatsHere(context)).find(({ status }) => status === "interrupted");
    if (!chat) throw usageError("No chat of this folder was interrupted. /chats lists them.");
    if (!conversation.chat) await showTurns(context, chat.id, 1);
    conversation.open(chat);
    return conversation.resume(chat);
  },
};

export const compact: SlashCommand = {
  takes: "[FOCUS]",
  about: "Have the model summarise older messages",
  async run(context, focus) {
    const { runtime, conversation } = context;
    const params = { chatId: openedChat(context).id, focus: focus || undefined };
    const result = await conversation.between("Summarising", () => runtime.call("chats.compact", params));
    return say(context, result.compacted ? compactedLine(result) : result.reason);
  },
};
