import { attachFiles } from "../attach-files.ts";
import { parseFlags, usageError } from "../flags.ts";
import { followTurn } from "../follow-turn.ts";
import { chatChoice, findChat, openChat } from "../open-chat.ts";
import { chatOptions, flagSettings, turnOptions } from "../turn-flags.ts";
import { withRuntime } from "../with-runtime.ts";

export async function run(args: string[]): Promise<number> {
  const flags = parseFlags("run", args);
  const { task: text, attach, chat: name, workspace, mode, agent, skills, copy, output, ...turnFlags } = flags;
  if (!text?.trim()) throw usageError('Say what to do, as in: tiller run --task "Fix the failing test"');
  const [wanted, options, chosen] = [chatChoice(flags), turnOptions(flags), chatOptions(flags)];
  return withRuntime(
    (runtime) =>
      followTurn(runtime, turnFlags, async () => {
        const known = attach && name !== undefined ? await findChat(runtime, name) : undefined;
        const attachments = attach && (await attachFiles(runtime, attach, known?.profileId));
        const chat = await openChat(runtime, wanted);
        if (chosen) await runtime.call("chats.setOptions", { chatId: chat.id, ...chosen });
        return runtime.call("turns.start", { chatId: chat.id, text, attachments, ...options });
      }),
    flagSettings(flags),
    flags,
  );
}

export async function resume(args: string[]): Promise<number> {
  const { chat: chatId, ...flags } = parseFlags("resume", args);
  if (chatId === undefined) throw usageError("Name the chat, as in: tiller resume --chat NAME");
  const [options, chosen] = [turnOptions(flags), chatOptions(flags)];
  return withRuntime(
    (runtime) =>
      followTurn(runtime, flags, async () => {
        if (chosen) await runtime.call("chats.setOptions", { chatId, ...chosen });
        return runtime.call("turns.resume", { chatId, ...options });
      }),
    flagSettings(flags),
    flags,
  );
}
