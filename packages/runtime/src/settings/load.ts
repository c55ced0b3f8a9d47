import { existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { maskSecrets } from "@tiller/diagnostics";
import { messageOf, TillerError } from "@tiller/protocol";
import { realPath } from "@tiller/workspace";
import { readAnyText } from "@tiller/workspace/config";
import { chosenDataFolder, systemDataFolder, whyUnwritable } from "./data-choice.ts";
import { readEnvFile } from "./env-file.ts";
import { type Folders, findFile, findFolders, PORTABLE_DATA } from "./folders.ts";
import { misspeltNotices } from "./misspelt.ts";
import { aliasesFor, FAMILIES, type Family, fileOnlyAliasesFor, type SettingName, Settings } from "./schema.ts";
import { globs } from "./values.ts";

export interface Configuration {
  /** Changes in place when a setting is saved: read a value when it is needed, or keep it with `following`. */
  readonly settings: Readonly<Settings>;
  /** Goes up at each such change. */
  revision: number;
  /** The settings that a flag, the environment or `.env` gave. What is saved does not change them. */
  readonly fixed: ReadonlyMap<SettingName, Given>;
  readonly folders: Folders;
  readonly notices: string[];
  /** The settings that a flag gave. They come before what was saved in the app too. */
  readonly flagged: ReadonlySet<SettingName>;
  /** The globs of `--protect`, which hold beside `PROTECTED_PATHS`: a flag must not lift a protection. */
  readonly alsoProtected: readonly string[];
}

interface Source {
  where: string;
  values: Record<string, string | undefined>;
  source: "flag" | "environment" | "file";
}

interface Given extends Omit<Source, "values"> {
  spelling: string;
  text: string;
}

function prepareFolders(env: NodeJS.ProcessEnv): Folders {
  const { data, app, builtIn } = findFolders(env);
  const isPortable = app !== builtIn && !env.TILLER_HOME;
  const refusal = isPortable && whyUnwritable(data);
  if (refusal) {
    const message = `Tiller cannot save anything in ${data} (${refusal.message}). Move the app to a folder that you can write, open its window to choose a data folder, or set TILLER_HOME to one, such as ${systemDataFolder(env)}.`;
    throw new TillerError("invalid_config", message);
  }
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
    return { data: realPath(data), app: realPath(app), builtIn: realPath(builtIn) };
  } catch (error) {
    const message = `The data folder ${data} cannot be used (${messageOf(error)}). Set TILLER_HOME to another.`;
    throw new TillerError("invalid_config", message);
  }
}

/** Otherwise the chats of the time when the app's folder was read-only would seem lost. */
function otherDataNotices(env: NodeJS.ProcessEnv, { data, app, builtIn }: Folders): string[] {
  const chosen = app !== builtIn && data === join(app, PORTABLE_DATA) && chosenDataFolder(env, app);
  if (!chosen || !existsSync(chosen)) return [];
  return [
    `Tiller uses the data beside the app. What it saved while that folder was read-only is in ${chosen}. Set TILLER_HOME to open that, or delete it.`,
  ];
}

function findSources(env: NodeJS.ProcessEnv, { data, app }: Folders): Source[] {
  const file = (env.TILLER_HOME ? [data] : [data, app]).map((folder) => join(folder, ".env")).find(existsSync);
  const environment: Source = { where: "the environment", values: env, source: "environment" };
  return file ? [environment, { where: file, values: readEnvFile(file, env), source: "file" }] : [environment];
}

/** What Tiller's `.env` holds now, under names in upper case. */
export function envFileValues(env: NodeJS.ProcessEnv, folders: Folders): Source["values"] {
  return findSources(env, folders).find(({ source }) => source === "file")?.values ?? {};
}

/** Empty for what cannot be read, which is reported elsewhere, and for a pipe, which may not serve a second reader. */
function textOf(path: string | undefined): string {
  try {
    return path && statSync(path).isFile() ? readAnyText(path) : "";
  } catch {
    return "";
  }
}

function envFileNotices(sources: Source[], folders: Folders, { MCP_CONFIG_PATH }: Settings): string[] {
  const file = sources.find(({ source }) => source === "file");
  const referrers = (): string => [file?.where, findFile(folders, MCP_CONFIG_PATH)].map(textOf).join("\n");
  return file ? misspeltNotices(file.where, file.values, referrers) : [];
}

/** An empty value counts as not set. */
function lookUpIn(sources: Source[], family: Family): (name: SettingName) => Given | undefined {
  const [aliases, fileOnly] = [aliasesFor(family), fileOnlyAliasesFor(family)];
  return (name) => {
    for (const { where, values, source } of sources) {
      for (const spelling of [name, ...(aliases[name] ?? []), ...((source === "file" && fileOnly[name]) || [])]) {
        const text = values[spelling]?.trim();
        if (text) return { spelling, text, where, source };
      }
    }
    return undefined;
  };
}

/** The provider that a bare `MODEL` or `--model` speaks of: the one named, else the first that has a variable set. */
function familyInUse(sources: Source[]): Family {
  const named = Settings.shape.PROVIDER.safeParse(lookUpIn(sources, "OPENAI")("PROVIDER")?.text).data?.toUpperCase();
  const isSet = (names: string[]): boolean => sources.some(({ values }) => names.some((name) => values[name]?.trim()));
  return (
    FAMILIES.find((family) => family === named) ??
    FAMILIES.find((family) => isSet([`${family}_MODEL`, `${family}_BASE_URL`])) ??
    // A key that is merely in the shell must not be sent to an address that was given with no provider.
    (isSet(["AGENT_BASE_URL"]) || sources.some(({ source, values }) => source === "file" && values.BASE_URL)
      ? "OPENAI"
      : undefined) ??
    FAMILIES.find((family) => isSet([`${family}_API_KEY`])) ??
    "OPENAI"
  );
}

/** `flags` are settings given on the command line, under the names of their variables. */
export function loadConfiguration(env: NodeJS.ProcessEnv, flags: Source["values"] = {}): Configuration {
  const folders = prepareFolders(env);
  const { PROTECTED_PATHS: protect = "", ...values } = flags;
  // A comma may part two globs, or belong to a name.
  const alsoProtected = [...new Set([...protect.split("\n"), ...globs().parse(protect)])].filter(Boolean);
  const sources: Source[] = [{ where: "the flags", values, source: "flag" }, ...findSources(env, folders)];
  const lookUp = lookUpIn(sources, familyInUse(sources));
  const names = Object.keys(Settings.shape) as SettingName[];
  const texts = Object.fromEntries(names.map((name) => [name, lookUp(name)?.text]));
  // Compiling a parser for so many fields takes longer than all the parsing that it would save.
  const parsed = Settings.safeParse(texts, { jitless: true });
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => {
      const given = lookUp(path[0] as SettingName);
      return `${given?.spelling} is ${JSON.stringify(given?.text)} in ${given?.where}, but it must be ${message}.`;
    });
    throw new TillerError("invalid_config", maskSecrets(problems.join("\n")));
  }
  const notices = sources.some(({ values }) => values.SESSION_STATE_PATH)
    ? ["SESSION_STATE_PATH is ignored: chats are kept in the database."]
    : [];
  notices.push(...envFileNotices(sources, folders, parsed.data), ...otherDataNotices(env, folders));
  const fixed = new Map<SettingName, Given>();
  for (const name of names) {
    const given = lookUp(name);
    if (given) fixed.set(name, given);
  }
  if (values.LOG_LEVEL) parsed.data.DEBUG = false;
  const debug = parsed.data.DEBUG && fixed.get("DEBUG");
  if (debug) fixed.set("LOG_LEVEL", { ...debug, text: "debug" });
  const flagged = new Set(names.filter((name) => fixed.get(name)?.source === "flag"));
  return { settings: parsed.data, revision: 0, fixed, folders, notices, flagged, alsoProtected };
}
