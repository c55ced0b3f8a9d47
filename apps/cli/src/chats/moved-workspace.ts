import { type ChatSummary, codeOf, type MethodResults, messageOf } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { usageError } from "../exit-status.ts";
import { handleOf } from "../terminal/command-line.ts";
import { hasTerminal, promptLine } from "../terminal/prompt.ts";
import { counted, note } from "../terminal/report.ts";

export function describeMove({ chat, others }: MethodResults["chats.setWorkspace"]): string {
  const too = others ? `, and so ${others === 1 ? "does" : "do"} ${counted(others, "other chat")}` : "";
  return `${handleOf(chat)} now works in ${chat.workspace}${too}. What you had allowed or trusted in the old folder is asked again.`;
}

async function moveTo(runtime: Runtime, chatId: string, workspace: string): Promise<ChatSummary> {
  const moved = await runtime.call("chats.setWorkspace", { chatId, workspace });
  note(describeMove(moved));
  return moved.chat;
}

/** The chat, once its folder is there. If that has moved, `given` says where to, or else the user is asked. */
export async function withItsWorkspace(runtime: Runtime, chat: ChatSummary, given?: string): Promise<ChatSummary> {
  if (!(await runtime.call("chats.getWorkspace", { chatId: chat.id })).missing) return chat;
  if (given !== undefined) return moveTo(runtime, chat.id, given);
  const problem = `This chat's folder, ${chat.workspace}, does not exist.`;
  const advice = `If it has moved, say where to: tiller chats move ${handleOf(chat)} FOLDER`;
  if (!hasTerminal()) throw usageError(`${problem} ${advice}`);
  note(problem);
  for (;;) {
    const typed = await promptLine("Where is it now? (Enter to leave it) ");
    if (!typed) throw usageError(`The chat needs its folder. ${advice}`);
    try {
      // A folder that is dragged into a terminal comes in quotes.
      return await moveTo(runtime, chat.id, typed.replace(/^(["'])(.*)\1$/, "$2"));
    } catch (error) {
      if (codeOf(error) !== "invalid_request") throw error;
      note(messageOf(error));
    }
  }
}
