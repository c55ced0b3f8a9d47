import { availableParallelism, homedir, hostname, release, totalmem, type, userInfo } from "node:os";
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { maskSecrets } from "@tiller/diagnostics";
import { PRESETS, type RuntimeInfo, type SandboxStatus } from "@tiller/protocol";
import type { Chats } from "../chats/chats.ts";
import { apiOf, originOf, type Profile } from "../models/profile.ts";
import type { Parts } from "../parts.ts";
import { type SettingName, Settings } from "../settings/schema.ts";
import { recentLog } from "./recent-log.ts";
import { storageSizes } from "./storage.ts";
import { turnOutline } from "./turn-outline.ts";

interface ReportParts extends Pick<Parts, "settings" | "profiles" | "shell" | "store"> {
  readonly chats: Chats;
  info(): Pick<RuntimeInfo, "version" | "dataFolder" | "log">;
}

/** A private server's name says where the user works. */
function serverKind(baseUrl: string): string {
  if (/^(localhost|127\.[\d.]+|\[::1\])$/.test(URL.parse(baseUrl)?.hostname ?? "")) return "a server on this machine";
  const origin = originOf(baseUrl);
  return Object.values(PRESETS).some((preset) => originOf(preset.baseUrl) === origin) ? origin : "another server";
}

function modelFacts(profile: Profile | undefined): Record<string, string> {
  if (!profile) return { Profile: "none that can be used" };
  const { fields, keys, headers, fromVariable, keysLost } = profile;
  return {
    // Local servers often name a model by the path of its file.
    Model: withoutNames(fields.model.split(/[\\/]/).at(-1) ?? ""),
    Profile: `${fields.provider} over ${apiOf(fields)}, ${fromVariable === null ? "saved" : "from the environment"}`,
    Server: serverKind(fields.baseUrl),
    Keys: `${keys.length}${keysLost ? " (the saved ones were lost)" : ""}`,
    "Extra headers": String(Object.keys(headers).length),
    "Window in the profile": String(fields.contextWindow ?? "not stated"),
  };
}

/** A setting that takes any text may hold a key, a name or a path, so only the fact that it is set is told. */
function changedSettings(settings: Settings): Record<string, string> {
  const defaults = Settings.parse({});
  const changed = (Object.keys(Settings.shape) as SettingName[]).filter(
    (name) => !isDeepStrictEqual(settings[name], defaults[name]),
  );
  const isFreeText = (name: SettingName): boolean =>
    typeof settings[name] !== "boolean" && Settings.shape[name].safeParse("https://any.example").success;
  return Object.fromEntries(changed.map((name) => [name, isFreeText(name) ? "(set)" : String(settings[name])]));
}

function sandboxFact({ setting, backend, works, problem }: SandboxStatus): string {
  if (setting === "off") return "off";
  return `${backend}, ${works ? "works" : `does not work: ${problem?.replace(/\s+/g, " ")}`}`;
}

function accountName(): string {
  try {
    return userInfo().username;
  } catch {
    // In a container, the user may have no entry.
    return "";
  }
}

/** For a model's name or the sandbox's problem, which are the only free text in a report. */
function withoutNames(text: string): string {
  const names = [accountName(), basename(homedir()), hostname()]
    .filter(Boolean)
    .map((name) => name.replace(/\W/g, "\\$&"));
  const noPaths = text.replace(/(?<![\w/])(?:[A-Za-z]:\\|\\\\|\/(?!proc\/|usr\/|dev\/))[^:;,'"]+/g, "[path]");
  return noPaths.replace(new RegExp(`(?<![a-z])(?:${names.join("|")})(?![a-z])`, "gi"), "[name]");
}

function list(facts: Record<string, string>): string {
  return (
    Object.entries(facts)
      .map(([name, value]) => `- ${name}: ${value}`)
      .join("\n") || "None."
  );
}

const block = (lines: string[]): string => (lines.length ? ["```text", ...lines, "```"].join("\n") : "Nothing yet.");

/** Markdown for a bug report. It is built from what is known to be harmless, not by striking things out. */
export async function diagnosticsReport(parts: ReportParts, chatId: string | undefined): Promise<string> {
  const { settings, profiles, shell, store, chats } = parts;
  const { version, dataFolder, log } = parts.info();
  const chat = chatId === undefined ? undefined : chats.get(chatId);
  const lastTurnId = chat && chats.stateOf(chat.id).turns.at(-1)?.id;
  const [sandbox, profile, storage] = await Promise.all([
    shell.sandboxStatus(),
    profiles.require(chat?.profileId ?? undefined).catch(() => undefined),
    storageSizes(dataFolder, settings),
  ]);
  const { node, electron } = process.versions;
  const sections = {
    System: list({
      Tiller: version,
      Node: electron ? `${node}, in Electron ${electron}` : node,
      OS: `${type()} ${release()} ${process.arch}`,
      Machine: `${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`,
      Shell: shell.name,
      Sandbox: withoutNames(sandboxFact(sandbox)),
    }),
    Model: list(modelFacts(profile)),
    "Settings that differ from the defaults": list(changedSettings(settings)),
    Storage: list(storage),
    ...(chat && { [`Last turn (mode ${chat.mode}, ${chat.status})`]: block(turnOutline(store, chat.id, lastTurnId)) }),
    "Recent log": block(recentLog(log.file)),
  };
  const body = Object.entries(sections).map(([title, text]) => `### ${title}\n\n${text}\n`);
  return maskSecrets(["## Tiller diagnostics\n", ...body].join("\n"), profiles.secrets);
}
