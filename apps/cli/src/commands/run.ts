import {
  ACCEPTANCE_MODES,
  type ChatOptions,
  type ChatSummary,
  codeOf,
  GUARDS,
  type MethodParams,
  MODES,
  type Mode,
  SUBAGENT_MODES,
} from "@tiller/protocol";
import { existingFolder, type Runtime } from "@tiller/runtime";
import { attachFiles } from "../attach-files.ts";
import { choice, parseFlags, usageError } from "../flags.ts";
import { followTurn, hasTerminal } from "../follow-turn.ts";
import { LIMIT_FLAGS, turnLimits } from "../limit-flags.ts";
import { MODEL_FLAGS, modelSettings } from "../model-flags.ts";
import { withRuntime } from "../with-runtime.ts";

const TURN_FLAGS = {
  ...MODEL_FLAGS,
  ...LIMIT_FLAGS,
  chat: { type: "string" },
  acceptance: { type: "string" },
  subagents: { type: "string" },
  yes: { type: "boolean" },
  allow: { type: "string", multiple: true },
  json: { type: "boolean" },
} as const;

type TurnOptions = Omit<MethodParams<"turns.resume">, "chatId">;

function turnOptions(flags: ReturnType<typeof parseFlags<typeof TURN_FLAGS>>): TurnOptions {
  return {
    yes: flags.yes,
    allow: flags.allow?.flatMap((kinds) => kinds.split(",")).map((kind) => choice("--allow", kind, GUARDS)),
    ...turnLimits(flags),
    unattended: !hasTerminal(),
  };
}

function chatOptions({ acceptance, subagents }: { acceptance?: string; subagents?: string }): ChatOptions | undefined {
  if (acceptance === undefined && subagents === undefined) return undefined;
  return {
    acceptance: acceptance === undefined ? undefined : choice("--acceptance", acceptance, ACCEPTANCE_MODES),
    subagents: subagents === undefined ? undefined : choice("--subagents", subagents, SUBAGENT_MODES),
  };
}

interface ChatFlags {
  name: string | undefined;
  workspace: string | undefined;
  mode: Mode | undefined;
  agent: string | undefined;
  skills: string[] | undefined;
}

async function findChat(runtime: Runtime, name: string): Promise<ChatSummary | undefined> {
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
      `The chat "${chat.name}" began with another agent or other skills. Leave out --agent and --skills, or use another name.`,
    );
}

async function openChat(runtime: Runtime, { name, workspace, mode, agent, skills }: ChatFlags): Promise<ChatSummary> {
  const { defaultWorkspace, model, notices } = await runtime.call("runtime.info", {});
  for (const notice of notices) process.stderr.write(`${notice}\n`);
  // Before a chat is made, so that a run that cannot start leaves none behind.
  if (!model)
    throw usageError(
      "No model is set up. Set OPENAI_MODEL with OPENAI_BASE_URL, or a provider's key, or choose one in the app.",
    );

  const chat = name === undefined ? undefined : await findChat(runtime, name);
  if (!chat)
    return runtime.call("chats.create", {
      name,
      mode,
      agent,
      skills,
      workspace: workspace ?? defaultWorkspace ?? undefined,
    });
  if (agent !== undefined || skills) await assertSameBriefing(runtime, chat, agent, skills);
  if (workspace !== undefined && existingFolder(workspace) !== chat.workspace) {
    throw usageError(`The chat "${name}" works in ${chat.workspace}. Leave out --workspace, or use another name.`);
  }
  return mode ? runtime.call("chats.setMode", { chatId: chat.id, mode }) : chat;
}

export async function run(args: string[]): Promise<number> {
  const flags = parseFlags(args, {
    ...TURN_FLAGS,
    task: { type: "string" },
    attach: { type: "string", multiple: true },
    workspace: { type: "string" },
    mode: { type: "string" },
    agent: { type: "string" },
    skills: { type: "string" },
  });
  const { task: text, attach, chat: name, workspace, mode: modeName, agent, skills: skillNames, ...turnFlags } = flags;
  if (!text?.trim()) throw usageError('Say what to do, as in: tiller run --task "Fix the failing test"');
  const mode = modeName === undefined ? undefined : choice("--mode", modeName, MODES);
  const skills = skillNames?.split(",").flatMap((skill) => skill.trim() || []);
  const [options, chosen] = [turnOptions(flags), chatOptions(flags)];
  return withRuntime(
    (runtime) =>
      followTurn(runtime, turnFlags, async () => {
        const known = attach && name !== undefined ? await findChat(runtime, name) : undefined;
        const attachments = attach && (await attachFiles(runtime, attach, known?.profileId));
        const chat = await openChat(runtime, { name, workspace, mode, agent, skills });
        if (chosen) await runtime.call("chats.setOptions", { chatId: chat.id, ...chosen });
        return runtime.call("turns.start", { chatId: chat.id, text, attachments, ...options });
      }),
    modelSettings(flags),
  );
}

export async function resume(args: string[]): Promise<number> {
  const { chat: chatId, ...flags } = parseFlags(args, TURN_FLAGS);
  if (chatId === undefined) throw usageError("Name the chat, as in: tiller resume --chat NAME");
  const [options, chosen] = [turnOptions(flags), chatOptions(flags)];
  return withRuntime(
    (runtime) =>
      followTurn(runtime, flags, async () => {
        if (chosen) await runtime.call("chats.setOptions", { chatId, ...chosen });
        return runtime.call("turns.resume", { chatId, ...options });
      }),
    modelSettings(flags),
  );
}
