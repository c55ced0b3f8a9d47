import { posix } from "node:path";
import { checkFiles, checkPartOf, fold, parseIni } from "@tiller/workspace";
import { parseLeniently } from "@tiller/workspace/config";
import { programDifferences } from "./programs.ts";
import { type Difference, differences } from "./settings.ts";

const LAYOUT_ONLY = /prettier(rc|\.config)|rustfmt/;
/** Tools that check nothing much until they are configured, so that their first configuration is a new check. */
const LINTER =
  /eslint(?!ignore)|biome|oxlint|stylelint|[jt]sconfig|ruff|mypy|pyright|pylint|flake8|golangci|pre-commit|tox|nox/i;

export function linterOf(name: string): string | undefined {
  return LINTER.exec(name)?.[0].toLowerCase();
}

export function isCheckConfig(path: string): boolean {
  return !LAYOUT_ONLY.test(posix.basename(path)) && (checkFiles.has(fold(path)) || checkPartOf(path) !== undefined);
}

/** What the file says about checks, as data if it is data, and else as text. */
async function settingsIn(path: string, raw: string): Promise<unknown> {
  const text = raw.replace(/^\uFEFF/, "");
  const name = fold(posix.basename(path));
  const partOf = checkPartOf(path);
  if (partOf) return partOf(text);
  if (/(\.jsonc?|^\.(eslint|nyc|stylelint)rc)$/.test(name)) return parseLeniently(text, path);
  if (name.endsWith(".toml")) return (await import("smol-toml")).parse(text);
  if (/\.ya?ml$/.test(name)) return (await import("yaml")).default.parse(text, { logLevel: "error" });
  if (/(\.ini|flake8|pylintrc|coveragerc)$/.test(name)) return parseIni(text);
  if (name.endsWith("ignore")) return { ignore: text.split(/\r?\n/).filter((line) => /^\s*[^\s#]/.test(line)) };
  return text;
}

/** "" stands for no file. With `isNew`, a tool that the file did not mention before is a new check. */
export async function configDifferences(
  path: string,
  before: string,
  after: string,
  isNew: (tool: string) => boolean,
): Promise<Difference[]> {
  const is = await settingsIn(path, after).catch(() => null);
  if (is === null && after.trim()) return [{ what: "it cannot be read any more", isCertain: true }];
  try {
    const was = await settingsIn(path, before);
    if (typeof was === "string" || typeof is === "string")
      return programDifferences(String(was ?? ""), String(is ?? ""));
    if (!checkPartOf(path)) return differences(was, is);
    const known = Object.entries(was ?? {}).flatMap(([tool, settings]) => (settings === undefined ? [] : tool));
    const kept = Object.entries(is ?? {}).filter(([tool]) => known.includes(tool) || !isNew(tool));
    const gone = known.filter((tool) => linterOf(tool) && !kept.some(([name, settings]) => name === tool && settings));
    if (gone.length) return gone.map((tool) => ({ what: `the configuration of ${tool} was removed`, isCertain: true }));
    return differences(was, Object.fromEntries(kept));
  } catch {
    return [{ what: "it was changed, and could not be read before", isCertain: false }];
  }
}
