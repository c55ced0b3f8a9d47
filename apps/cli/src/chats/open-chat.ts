import { type ChatSummary, codeOf, MODES, type Mode, type RuntimeInfo } from "@tiller/protocol";
import { existingFolder, type Runtime } from "@tiller/runtime";
import { usageError } from "../exit-status.ts";
import type { Values } from "../flags/parse.ts";
import { choice } from "../flags/values.ts";
import type { OPENING_FLAGS } from "../surface/shared-flags.ts";
import { handleOf } from "../terminal/command-line.ts";
import { printable } from "../terminal/printable.ts";
import { withItsWorkspace } from "./moved-workspace.ts";

export interface ChatChoice {
  name: string | undefined;
  workspace: string | undefined;
  mode: Mode | undefined;
  agent: string | undefined;
  skills: string[] | undefined;
}

export function chatChoice(flags: Values<typeof OPENING_FLAGS> & { chat?: string | undefined }): ChatChoice {
  return {
    name: flags.chat,
    workspace: flags.workspace,
    mode: flags.mode === undefined ? undefined : choice("--mode", flags.mode, MODES),
    agent: flags.agent,
    skills: flags.skills?.split(",").flatMap((skill) => skill.trim() || []),
  };
}

export async function findChat(runtime: Runtime, name: string): Promise<ChatSummary | undefined> {
  try {
    return await runtime.call("chats.get", { chatId: name });
  } catch (error) {
    if (codeOf(error) === "not_found") return undefined;
    throw error;
  }
}

/** A chat's prompt is fixed, so only the flags that it began with can be given again. */
async function assertSameBriefing(
  runtime: Runtime,
  chat: ChatSummary,
  agent: string | undefined,
  skills: string[] = [],
): Promise<void> {
  const [created] = (await runtime.call("events.read", { chatId: chat.id, after: 0 })).events;
  if (created?.type !== "chat.created") return;
  const isSame =
    (agent === undefined || agent.toLowerCase() === created.agent?.toLowerCase()) &&
    skills.every((skill) => created.skills?.includes(skill));
  if (!isSame)
    throw usageError(
      `The chat ${handleOf(chat)} began with another agent or other skills. Leave out --agent and --skills, or use another name.`,
    );
}

/** Asked before a chat is made, so that a run that cannot start leaves none behind. */
export async function readyToChat(runtime: Runtime): Promise<RuntimeInfo> {
  const info = await runtime.call("runtime.info", {});
  if (info.model) return info;
  throw usageError(
    'No model is set up. Add one with "tiller models add", download one with "tiller models pull", or set OPENAI_MODEL with OPENAI_BASE_URL, or a provider\'s key.',
  );
}

export function showNotices(notices: readonly string[]): void {
  for (const notice of notices) process.stderr.write(`${printable(notice)}\n`);
}

/** The chat of this name, or a new one. */
export async function openChat(
  runtime: Runtime,
  { name, workspace, mode, agent, skills }: ChatChoice,
): Promise<ChatSummary> {
  const { defaultWorkspace, notices } = await readyToChat(runtime);
  showNotices(notices);
  const known = name === undefined ? undefined : await findChat(runtime, name);
  if (!known)
    return runtime.call("chats.create", {
      name,
      mode,
      agent,
      skills,
      workspace: workspace ?? defaultWorkspace ?? undefined,
    });
  if (agent !== undefined || skills) await assertSameBriefing(runtime, known, agent, skills);
  const chat = await withItsWorkspace(runtime, known, workspace);
  if (workspace !== undefined && existingFolder(workspace) !== chat.workspace) {
    throw usageError(`The chat "${name}" works in ${chat.workspace}. Leave out --workspace, or use another name.`);
  }
  return mode ? runtime.call("chats.setMode", { chatId: chat.id, mode }) : chat;
}
