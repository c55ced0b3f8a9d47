import { isAbsolute } from "node:path";
import type { ProfileInfo } from "@tiller/protocol";
import { withItsWorkspace } from "../chats/moved-workspace.ts";
import { nextModel } from "../chats/next-model.ts";
import { chatChoice, findChat, openChat, showNotices } from "../chats/open-chat.ts";
import { EXIT, usageError } from "../exit-status.ts";
import { parseFlags } from "../flags/parse.ts";
import { taskOf } from "../flags/task.ts";
import { chatOptions, flagSettings, turnOptions } from "../flags/turn.ts";
import { withRuntime } from "../host/with-runtime.ts";
import { assertCanCreate } from "../system/new-file.ts";
import { pathWithin } from "../system/path-within.ts";
import { printable } from "../terminal/printable.ts";
import { attachFiles } from "../turns/attach-files.ts";
import { followTurn } from "../turns/follow-turn.ts";

/** A full path would protect only the original, and not the same place in its copy. */
function alsoInCopy(globs: string[], workspace = "."): string[] {
  const places = globs.filter(isAbsolute).flatMap((glob) => pathWithin(workspace, glob) ?? []);
  return [...globs, ...places.map((place) => place || ".")];
}

/** It can take minutes to its first word, which would look like a hang. */
function announceIfBuiltin(profile: ProfileInfo | undefined): void {
  if (profile?.provider === "builtin")
    process.stderr.write(`Loading ${printable(profile.name)} and reading the prompt…\n`);
}

export async function run(args: string[]): Promise<number> {
  const flags = parseFlags("run", args);
  if (flags.copy && flags.protect) flags.protect = alsoInCopy(flags.protect, flags.workspace);
  const { task, attach, chat: name, workspace, mode, agent, skills, copy: wantsCopy, ...turnFlags } = flags;
  const [wanted, options, chosen] = [chatChoice(flags), turnOptions(flags), chatOptions(flags)];
  const settings = flagSettings(flags);
  if ([task ?? "-", ...(attach ?? [])].filter((each) => each === "-").length > 1)
    throw usageError("Stdin can be read only once. With --attach -, give the task in --task.");
  if (flags.output !== undefined) assertCanCreate(flags.output);
  const text = await taskOf(task);
  return withRuntime({ ...flags, settings }, async (runtime) => {
    if (flags.output !== undefined) await (await import("../turns/run-log-copy.ts")).assertKeepsRunLogs(runtime);
    const known = attach && name !== undefined ? await findChat(runtime, name) : undefined;
    const attachments = attach && (await attachFiles(runtime, attach, () => nextModel(runtime, known, flags)));
    const copy = wantsCopy ? await (await import("../chats/work-copy.ts")).makeWorkCopy(runtime, wanted) : undefined;
    if (wantsCopy && !copy) return EXIT.cancelled;
    return followTurn(runtime, turnFlags, async () => {
      const chat = await openChat(runtime, { ...wanted, workspace: copy?.path ?? workspace }).catch(
        async (error: unknown) => {
          await copy?.discard();
          throw error;
        },
      );
      if (chosen) await runtime.call("chats.setOptions", { chatId: chat.id, ...chosen });
      if (process.stderr.isTTY) announceIfBuiltin(await nextModel(runtime, chat, flags));
      return runtime.call("turns.start", { chatId: chat.id, text, attachments, ...options });
    });
  });
}

export async function resume(args: string[]): Promise<number> {
  const { chat: chatId, ...flags } = parseFlags("resume", args);
  if (chatId === undefined) throw usageError("Name the chat, as in: tiller resume --chat NAME");
  const [options, chosen] = [turnOptions(flags), chatOptions(flags)];
  if (flags.output !== undefined) assertCanCreate(flags.output);
  return withRuntime({ ...flags, settings: flagSettings(flags) }, (runtime) =>
    followTurn(runtime, flags, async () => {
      if (flags.output !== undefined) await (await import("../turns/run-log-copy.ts")).assertKeepsRunLogs(runtime);
      showNotices((await runtime.call("runtime.info", {})).notices);
      await withItsWorkspace(runtime, await runtime.call("chats.get", { chatId }));
      if (chosen) await runtime.call("chats.setOptions", { chatId, ...chosen });
      return runtime.call("turns.resume", { chatId, ...options });
    }),
  );
}
