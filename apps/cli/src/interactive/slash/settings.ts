import { MODES } from "@tiller/protocol";
import { usageError } from "../../exit-status.ts";
import { choice } from "../../flags/values.ts";
import { MODE_HELP } from "../../terminal/modes.ts";
import { standingOf } from "../standing.ts";
import { STYLES, type Style } from "../turn-view.ts";
import { type Context, list, type SlashCommand, say, unknown } from "./command.ts";

const STYLE_HELP: Record<Style, string> = {
  concise: "A line for each call, and the end of its output",
  detailed: "All output, and each step's latency and tokens",
};

function listChoices(context: Context, help: Record<string, string>, current: string, advice: string): undefined {
  const rows = Object.entries(help).map(([name, about]) => ({ name, about, isCurrent: name === current }));
  list(context, rows, advice);
}

export const mode: SlashCommand = {
  takes: "[MODE]",
  about: "Show or set what may happen unasked",
  choices: MODE_HELP,
  isImmediate: true,
  async run(context, typed) {
    const { runtime, conversation } = context;
    if (!typed)
      return listChoices(context, MODE_HELP, (await standingOf(runtime, conversation)).mode, "/mode MODE sets it.");
    const mode = choice("The mode", typed.toLowerCase(), MODES);
    const { chat, setup } = conversation;
    if (chat) conversation.open(await runtime.call("chats.setMode", { chatId: chat.id, mode }));
    setup.choice.mode = mode;
    return say(context, `The mode is ${mode}. ${MODE_HELP[mode]}.`);
  },
};

export const ui: SlashCommand = {
  takes: "[STYLE]",
  about: "Show turns concise or detailed",
  choices: STYLE_HELP,
  run(context, typed) {
    const { setup } = context.conversation;
    if (!typed) return listChoices(context, STYLE_HELP, setup.style, "/ui STYLE sets it.");
    setup.style = choice("The style", typed.toLowerCase(), STYLES);
    return say(context, `Turns are now ${setup.style}.`);
  },
};

async function currentAgent({ runtime, conversation: { chat, setup } }: Context): Promise<string | undefined> {
  if (!chat) return setup.choice.agent;
  const [created] = (await runtime.call("events.read", { chatId: chat.id, after: 0 })).events;
  return created?.type === "chat.created" ? created.agent : undefined;
}

export const agents: SlashCommand = {
  about: "List the agent profiles",
  async run(context) {
    const { agents, defaultAgent } = await context.runtime.call("agents.list", {});
    const current = ((await currentAgent(context)) ?? defaultAgent).toLowerCase();
    const rows = agents.map(({ name, description, usable, problems }) => ({
      name,
      about: usable ? description : `Not usable: ${problems.join(" ")}`,
      isCurrent: name.toLowerCase() === current,
    }));
    return list(context, rows, "/agent NAME starts a new chat with one.");
  },
};

export const agent: SlashCommand = {
  takes: "NAME",
  about: "Start a new chat with that agent profile",
  async run(context, typed) {
    if (!typed) return agents.run(context, "");
    const { runtime, conversation } = context;
    const all = (await runtime.call("agents.list", {})).agents;
    const found = all.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
    const names = all.map(({ name }) => name);
    if (!found) throw unknown("agent profile", typed, names, "/agents lists them.");
    if (!found.usable) throw usageError(`${found.name} cannot be used. ${found.problems.join(" ")}`);
    const hadChat = Boolean(conversation.chat);
    if (hadChat) conversation.startAnew();
    conversation.setup.choice.agent = found.name;
    const why = "A chat keeps its agent, so this is a new one. /chats leads back.";
    return say(context, `The agent is ${found.name}.${hadChat ? ` ${why}` : ""}`);
  },
};
