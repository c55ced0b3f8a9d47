import { sep } from "node:path";
import type { Mode, ProfileInfo, RuntimeInfo } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { nextModel } from "../chats/next-model.ts";
import type { Conversation } from "./conversation.ts";

/** What the next message would go to. */
export interface Standing {
  model: ProfileInfo | undefined;
  mode: Mode;
  workspace: string | undefined;
  /** The workspace, short enough for one line. */
  place: string;
}

export const NO_MODEL =
  'No model is set up. /model finds those of Ollama, LM Studio and llama.cpp on this machine. Or leave, and add one with "tiller models add" or download one with "tiller models pull".';

function shortened(path: string, { homeFolder }: RuntimeInfo): string {
  return `${path}${sep}`.startsWith(homeFolder + sep) ? `~${path.slice(homeFolder.length)}` : path;
}

export async function standingOf(runtime: Runtime, { chat, setup }: Conversation): Promise<Standing> {
  const info = await runtime.call("runtime.info", {});
  const workspace = chat?.workspace ?? setup.choice.workspace;
  const mode =
    chat?.mode ??
    setup.choice.mode ??
    (await runtime.call("permissions.list", {})).workspaces.find(({ path }) => path === workspace)?.mode;
  return {
    model: await nextModel(runtime, chat, setup.modelFlags),
    mode: mode ?? "ask",
    workspace,
    place: workspace ? shortened(workspace, info) : "a scratch folder",
  };
}
