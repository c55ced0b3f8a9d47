import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { describeIssues, MODES, messageOf, TillerError } from "@tiller/protocol";
import { isInside, realPath } from "@tiller/workspace";
import * as z from "zod";
import { dataFolder } from "../../settings/folders.ts";
import { aliasesFor, type SettingName, Settings } from "../../settings/schema.ts";
import { existingFolder } from "../../workspaces/existing-folder.ts";
import type { Start } from "../calls.ts";

const text = z.string().trim().min(1);

function problemOf(setting: string, value: string): string | undefined {
  if (!Object.hasOwn(Settings.shape, setting)) return "there is no such setting";
  const allowed = Settings.shape[setting as SettingName].safeParse(value.trim() || undefined).error?.issues[0]?.message;
  return allowed && `it must be ${allowed}`;
}

const Options = z.strictObject({
  workspace: z.string(),
  dataFolder: z.string(),
  model: z
    .strictObject({
      name: text,
      provider: z.enum(["openai", "anthropic", "gemini"]).default("openai"),
      baseUrl: z
        .url({ protocol: /^https?$/, error: "it must be an address such as http://localhost:1234/v1" })
        .optional(),
      apiKey: z.string().optional(),
    })
    .optional(),
  mode: z.enum(MODES).default("ask"),
  instructions: z.string().max(100_000).optional(),
  settings: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean()]).transform(String))
    .superRefine((settings, context) => {
      for (const [name, value] of Object.entries(settings)) {
        const message = problemOf(name, value);
        if (message) context.addIssue({ code: "custom", path: [name], message });
      }
    })
    .default({}),
  tools: z.unknown(),
  answers: z.object({ approvals: z.boolean(), questions: z.boolean() }),
  isEnvInherited: z.boolean(),
});
export type Options = z.infer<typeof Options>;

export function readOptions(start: Start): Options {
  const { data, error } = Options.safeParse(start);
  if (data) return data;
  throw new TillerError("invalid_config", describeIssues(error.issues));
}

/** Gives the workspace's real path. The runtime would make the data folder too, but its advice is about `TILLER_HOME`. */
export function prepareFolders(options: Options): string {
  try {
    const workspace = existingFolder(options.workspace);
    mkdirSync(options.dataFolder, { recursive: true, mode: 0o700 });
    return workspace;
  } catch (error) {
    const option = error instanceof TillerError ? "workspace" : "dataFolder";
    throw new TillerError("invalid_config", `${option}: ${messageOf(error)}`);
  }
}

/** The options as the settings that they stand for. */
export function flagsOf({ model, settings }: Options): Record<string, string | undefined> {
  if (!model) return settings;
  const family = model.provider.toUpperCase();
  const given = { MODEL: model.name, BASE_URL: model.baseUrl, API_KEY: model.apiKey };
  const named = Object.entries(given).flatMap(([name, value]) => (value ? [[`${family}_${name}`, value]] : []));
  return { ...settings, PROVIDER: model.provider, ...Object.fromEntries(named) };
}

/** What the program's own environment happens to hold does not configure Tiller, and neither do the user's files. */
export function environmentOf(options: Options, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const home = { TILLER_HOME: options.dataFolder };
  if (!options.isEnvInherited) return { ...env, ...home };
  const names = new Set([...Object.keys(Settings.shape), ...Object.values(aliasesFor("OPENAI")).flat()]);
  const isTillers = (name: string): boolean => names.has(name) || name.startsWith("TILLER_");
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !isTillers(name.toUpperCase()))),
    AGENT_GLOBAL_SKILLS_DIR: join(options.dataFolder, "skills"),
    MCP_CONFIG_PATH: join(options.dataFolder, "mcp.json"),
    ...home,
  };
}

/** Where the user's own Tiller keeps its chats and keys, unless the program has chosen to work there. */
export function otherDataFolders(options: Options, env: NodeJS.ProcessEnv): string[] {
  const chosen = [options.workspace, options.dataFolder].map((path) => realPath(path));
  return [dataFolder(env), dataFolder({ ...env, TILLER_HOME: undefined })]
    .filter((folder) => existsSync(folder))
    .map((folder) => realPath(folder))
    .filter((folder) => !chosen.some((path) => isInside(folder, path)));
}
