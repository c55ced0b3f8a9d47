import { release } from "node:os";
import { type ChatState, describeMode } from "@tiller/agent";
import { TillerError } from "@tiller/protocol";
import { readConfigText } from "@tiller/workspace/config";
import { type Folders, findFile } from "../settings/folders.ts";
import { following } from "../settings/following.ts";
import type { Configuration } from "../settings/load.ts";
import { localDate } from "../time/clock.ts";

const SYSTEMS: Partial<Record<NodeJS.Platform, string>> = { win32: "Windows", darwin: "macOS, Darwin", linux: "Linux" };

interface Layers {
  /** The agent profile's prompt. */
  readonly role: string;
  /** From AGENTS.md and skills. */
  readonly sections: readonly string[];
  /** Takes a tool's name, a group's, or `tools` for any at all. */
  has(name: string): boolean;
}

export type PromptFor = (chat: ChatState["created"], layers: Layers) => string;

/** A line that starts with `{{if a b}}` stays only for an agent that has one of them. */
function forAgent(text: string, { has }: Layers): string {
  return text
    .replace(/^\{\{if ([\w ]+)\}\} ?(.*\n?)/gm, (_, names: string, line: string) =>
      names.trim().split(/ +/).some(has) ? line : "",
    )
    .trim();
}

export function readPrompt(folders: Folders, name: string, isFromSettings = false): string {
  const path = findFile(folders, name);
  if (path) return readConfigText(path).trim();
  const what = isFromSettings ? `PROMPT_PATH is ${JSON.stringify(name)}, but that file` : name;
  throw new TillerError("invalid_config", `${what} does not exist. A relative path starts in ${folders.data}.`);
}

/** Reads the layers now, and again after the settings change. A chat keeps what it got, so that prompt caches hit. */
export function loadPrompts(configuration: Configuration, shell: string): PromptFor {
  const current = following(configuration, () => readLayers(configuration, shell));
  current();
  return (chat, layers) => current()(chat, layers);
}

function readLayers({ settings, folders }: Configuration, shell: string): PromptFor {
  const read = (name: string): string => readPrompt(folders, name, name === settings.PROMPT_PATH);
  const base = read(settings.PROMPT_PATH ?? "prompts/base.md");
  const runtime = read("prompts/runtime.md");
  const safety = read("prompts/safety.md");
  const strict = settings.STRICT_MODE ? read("prompts/strict.md") : undefined;
  const os = `${SYSTEMS[process.platform] ?? process.platform} ${release().split("-")[0]}, ${process.arch}`;

  return ({ workspace, at, mode, instructions }, layers) => {
    const facts = new Map(
      Object.entries({ os, shell, workspace, date: localDate(new Date(at)), mode: describeMode(mode) }),
    );
    const filled = forAgent(runtime, layers).replace(
      /\{\{(\w+)\}\}/g,
      (placeholder, name: string) => facts.get(name) ?? placeholder,
    );
    const own = [forAgent(base, layers), forAgent(layers.role, layers), filled, forAgent(safety, layers), strict];
    return [...own, ...layers.sections, instructions].filter(Boolean).join("\n\n");
  };
}
