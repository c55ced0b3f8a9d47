import { join } from "node:path";
import { type AgentInfo, Generation, messageOf, TillerError } from "@tiller/protocol";
import type { Folders } from "../settings/folders.ts";
import { oneLine, readFrontMatter } from "./front-matter.ts";
import { namesIn } from "./on-disk.ts";
import { isKnown } from "./tool-choice.ts";

export interface AgentProfile extends AgentInfo {
  readonly prompt: string;
  readonly generation: Generation;
}

type ProfileFile = Pick<AgentInfo, "name" | "path" | "source">;

/** By key in lower case, without `_` and `-`. */
const SETTINGS = new Map<string, keyof Generation>([
  ["temperature", "temperature"],
  ["topp", "topP"],
  ["topk", "topK"],
  ["maxoutputtokens", "maxOutputTokens"],
  ["maxtokens", "maxOutputTokens"],
  ["effort", "effort"],
  ["reasoningeffort", "effort"],
]);

export const agentsFolder = (root: string): string => join(root, "prompts", "agents");

/** The user's file takes the place of the app's, even when it is broken: the app's may allow more. */
function profileFiles({ data, app, builtIn }: Folders): ProfileFile[] {
  const filesOf = (root: string, source: ProfileFile["source"]): [string, ProfileFile][] =>
    namesIn(agentsFolder(root))
      .filter((file) => /\.md$/i.test(file))
      .map((file) => {
        const name = file.slice(0, -3).toLowerCase();
        return [name, { name, path: join(agentsFolder(root), file), source }];
      });
  const beside = app === builtIn ? [] : filesOf(app, "user");
  const files = new Map([...filesOf(builtIn, "app"), ...beside, ...filesOf(data, "user")]);
  return [...files.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

function readTools(value: unknown): string[] {
  const list = [value ?? []].flat();
  if (list.some((entry) => typeof entry !== "string"))
    throw new Error('"tools" must be a list of groups and tools, such as: tools: reading, web');
  const entries = list
    .join(",")
    .toLowerCase()
    .split(/[\s,]+/);
  return [...new Set(entries.filter((entry) => entry && entry !== "none"))];
}

function readGeneration(fields: Record<string, unknown>, problems: string[]): Generation {
  const generation: Generation = {};
  for (const [key, value] of Object.entries(fields)) {
    const setting = SETTINGS.get(key.toLowerCase().replace(/[_-]/g, ""));
    if (!setting) {
      problems.push(`${JSON.stringify(key)} is not a setting, and is ignored.`);
      continue;
    }
    const text = oneLine(value).toLowerCase();
    const parsed = Generation.safeParse({ [setting]: setting === "effort" || !text ? text : Number(text) });
    if (!parsed.success) throw new Error(`${key} is ${JSON.stringify(value)}. ${parsed.error.issues[0]?.message}.`);
    Object.assign(generation, parsed.data);
  }
  return generation;
}

async function readProfile(file: ProfileFile): Promise<AgentProfile> {
  try {
    const { fields, body } = await readFrontMatter(file.path);
    const { name: _, description, tools: given, ...settings } = fields;
    const tools = readTools(given);
    const problems = tools
      .filter((entry) => !isKnown(entry) && !entry.endsWith("*"))
      .map((entry) => `"${entry}" is no group or built-in tool. It counts only if a server or an extension has it.`);
    if (given === undefined)
      problems.push('It has no "tools" line, so it gets no tools. "tools: all" gives every one.');
    const generation = readGeneration(settings, problems);
    return { ...file, description: oneLine(description), tools, generation, prompt: body, usable: true, problems };
  } catch (error) {
    const problems = [messageOf(error)];
    return { ...file, description: "", tools: [], generation: {}, prompt: "", usable: false, problems };
  }
}

export async function listAgents(folders: Folders): Promise<AgentInfo[]> {
  const profiles = await Promise.all(profileFiles(folders).map(readProfile));
  return profiles.map(({ prompt: _, generation: __, ...info }) => info);
}

/** Without a name, the default one. No other profile ever stands in for one that is missing or broken. */
export async function requireAgent(
  folders: Folders,
  name: string | undefined,
  byDefault: string,
): Promise<AgentProfile> {
  const files = profileFiles(folders);
  const file = files.find((known) => known.name === (name ?? byDefault).trim().toLowerCase());
  if (!file) {
    const what = name === undefined ? `${JSON.stringify(byDefault)}, which DEFAULT_AGENT names` : JSON.stringify(name);
    const known = files.map((known) => known.name).join(", ") || "none";
    throw new TillerError("invalid_request", `There is no agent profile ${what}. The profiles are: ${known}.`);
  }
  const profile = await readProfile(file);
  if (profile.usable) return profile;
  throw new TillerError("invalid_request", `The agent profile ${file.path} cannot be used. ${profile.problems[0]}`);
}
