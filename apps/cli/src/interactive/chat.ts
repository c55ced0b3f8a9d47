import { existsSync } from "node:fs";
import type { ChatSummary, RuntimeInfo } from "@tiller/protocol";
import { existingFolder, type Runtime } from "@tiller/runtime";
import { type ChatChoice, chatChoice, findChat, openChat } from "../chats/open-chat.ts";
import { usageError } from "../exit-status.ts";
import { parseFlags } from "../flags/parse.ts";
import { chatOptions, flagSettings, turnOptions } from "../flags/turn.ts";
import { choice } from "../flags/values.ts";
import { withRuntime } from "../host/with-runtime.ts";
import { paint } from "../terminal/colour.ts";
import { asTyped, handleOf } from "../terminal/command-line.ts";
import { explain, tell } from "../terminal/dialog.ts";
import { printable } from "../terminal/printable.ts";
import { Session } from "./session.ts";
import { attachToNext } from "./slash/attach.ts";
import { chatsIn, reopen, titleOf } from "./slash/chats.ts";
import { NO_MODEL, type Standing } from "./standing.ts";
import { STYLES } from "./turn-view.ts";

/** The chat that the flags name, if it exists. */
async function earlierChat(
  runtime: Runtime,
  wanted: ChatChoice,
  latestIn: string | undefined,
): Promise<ChatSummary | undefined> {
  const chat =
    wanted.name === undefined
      ? latestIn && (await chatsIn(runtime, latestIn))[0]
      : await findChat(runtime, wanted.name);
  return chat ? openChat(runtime, { ...wanted, name: wanted.name ?? chat.id }) : undefined;
}

/** A new chat is made only at the first message, which is too late to hear of a mistyped flag. */
async function assertKnown(runtime: Runtime, { agent, skills = [], workspace }: ChatChoice): Promise<void> {
  const lacks = (all: readonly { name: string }[], wanted: string): boolean =>
    !all.some(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (agent !== undefined && lacks((await runtime.call("agents.list", {})).agents, agent))
    throw usageError(`There is no agent profile ${JSON.stringify(agent)}. See "tiller agents".`);
  const known = skills.length ? (await runtime.call("skills.list", { workspace })).skills : [];
  const missing = skills.find((skill) => lacks(known, skill));
  if (missing) throw usageError(`There is no skill ${JSON.stringify(missing)}. See "tiller skills".`);
}

async function welcome(
  { runtime, console }: Session,
  info: RuntimeInfo,
  { model, workspace }: Standing,
): Promise<void> {
  const notices = [...info.notices, ...(model || !console.canAsk ? [] : [NO_MODEL])];
  if (console.canAsk) tell(console, [paint("dim", "Say what to do. /help shows the commands and keys.")]);
  for (const notice of notices) explain(console, [paint("yellow", printable(notice))]);
  const [latest] = console.canAsk ? await chatsIn(runtime, workspace) : [];
  if (latest?.status === "interrupted")
    explain(console, [`"${titleOf(latest)}" was interrupted. /resume goes on with it.`]);
}

export async function chat(args: string[]): Promise<number> {
  const flags = parseFlags("", args);
  if (flags.continue && flags.chat !== undefined) throw usageError("Give --chat or --continue, not both.");
  const wanted = chatChoice(flags);
  const style = choice("--ui", flags.ui ?? "concise", STYLES);
  const options = { turnOptions: turnOptions(flags), chatOptions: chatOptions(flags), style };

  let opened: Session | undefined;

  async function converse(runtime: Runtime): Promise<number> {
    const info = await runtime.call("runtime.info", {});
    const folder = wanted.workspace ?? info.defaultWorkspace;
    // A gateway behind a forwarded port has folders that this machine lacks.
    const isTheirs = folder === null || (flags.gateway !== undefined && !existsSync(folder));
    const workspace = isTheirs ? (folder ?? undefined) : existingFolder(folder);
    const earlier = await earlierChat(runtime, wanted, flags.continue ? workspace : undefined);
    if (!earlier) await assertKnown(runtime, { ...wanted, workspace });
    else if (options.chatOptions)
      await runtime.call("chats.setOptions", { chatId: earlier.id, ...options.chatOptions });

    const givenModel = info.model?.fromVariable ? info.model : undefined;
    const session = new Session(
      runtime,
      { ...options, choice: { ...wanted, workspace }, givenModel, modelFlags: flags },
      info,
    );
    const { console, conversation } = session;
    opened = session;
    if (earlier) conversation.open(earlier);
    if (flags.attach) await attachToNext(session, flags.attach);
    const status = await session.run((standing) => {
      if (console.canAsk) tell(console, [`${paint("bold", "Tiller")} ${printable(info.version)}`]);
      return earlier ? reopen(session, earlier) : welcome(session, info, standing);
    });
    if (console.canAsk && conversation.chat) {
      const again = `tiller --chat ${handleOf(conversation.chat)}${asTyped({ gateway: flags.gateway })}`;
      tell(console, [`${paint("dim", "To come back:")} ${again}`]);
    }
    return status;
  }
  // A gateway that is lost does not wait for the session, and its error needs the terminal back.
  return withRuntime({ ...flags, settings: flagSettings(flags), unlocks: "at-start" }, converse).finally(() =>
    opened?.abandon(),
  );
}
