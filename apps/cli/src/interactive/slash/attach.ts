import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { type Attachment, MAX_ATTACHMENTS } from "@tiller/protocol";
import { nextModel } from "../../chats/next-model.ts";
import { usageError } from "../../exit-status.ts";
import { attachFiles } from "../../turns/attach-files.ts";
import { type Context, type SlashCommand, say, wordsOf } from "./command.ts";

const CLEAR = "--clear";

export const namesOf = (attachments: readonly Attachment[]): string => attachments.map(({ name }) => name).join(", ");

/** As typed, or as a terminal spells a file that is dropped on it: in quotes, or with backslashes. */
function pathsIn(typed: string): string[] {
  const atHome = (path: string): string => path.replace(/^~(?=[\\/])/, homedir);
  if (existsSync(atHome(typed))) return [atHome(typed)];
  const isEscaped = process.platform !== "win32" && !/^["']/.test(typed) && typed.includes("\\");
  const escaped = (): string[] => [...typed.matchAll(/(?:\\.|\S)+/g)].map(([word]) => word.replace(/\\(.)/g, "$1"));
  return (isEscaped ? escaped() : wordsOf(typed)).map(atHome);
}

/** Adds files to those of the next message: all of them, or none. */
export async function attachToNext({ runtime, conversation }: Context, paths: readonly string[]): Promise<void> {
  if (paths.includes("-"))
    throw usageError('Stdin holds this chat\'s messages. To attach it, use "tiller run --attach -".');
  const { attached, chat, setup } = conversation;
  if (attached.length + paths.length > MAX_ATTACHMENTS)
    throw usageError(`A message takes at most ${MAX_ATTACHMENTS} files.`);
  attached.push(...(await attachFiles(runtime, paths, () => nextModel(runtime, chat, setup.modelFlags))));
}

export const attach: SlashCommand = {
  takes: "[FILE...]",
  about: "Send images, text files, PDF, DOCX or XLSX with the next message",
  choices: { [CLEAR]: "Take back what is attached" },
  async run(context, typed) {
    const { attached } = context.conversation;
    if (typed === CLEAR) attached.length = 0;
    else if (typed) await attachToNext(context, pathsIn(typed));
    if (!attached.length) return say(context, "Nothing is attached. /attach FILE sends a file with the next message.");
    return say(context, `The next message goes with ${namesOf(attached)}. /attach ${CLEAR} takes that back.`);
  },
};
