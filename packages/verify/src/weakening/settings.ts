import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@tiller/protocol";
import { weakerCommand } from "./commands.ts";

export interface Difference {
  /** Part of a sentence. */
  readonly what: string;
  /** It is plainly weaker, and not just different. */
  readonly isCertain: boolean;
}

// Each is matched against keys in lower case, without `-` and `_`.
const NEUTRAL_KEY =
  /^(\$schema|outdir|rootdir|target|module|moduleresolution|lib|jsx|baseurl|(inline)?sourcemap|declaration(map|dir)?|incremental|composite|tsbuildinfofile|noemit|esmoduleinterop|resolvejsonmodule|allowimportingtsextensions|markers|pythonpath|minversion|targetversion|requiredversion|cachedir|log(cli|file)?(level|format)?|asyncio\w+|verbose|reporters?|deps|rev)$/;
const NEUTRAL_SECTION = /(^|\.)(prettier|black|isort|compileroptions\.(paths|types))(\.|$)/;
const STRICT_FLAG =
  /^(strict\w*|\w+strict|no(implicit|unused|unchecked|fallthrough|property)\w+|exactoptional\w+|useunknown\w+|(disallow|warn|check|force)\w+|isolated\w+|verbatim\w+|erasable\w+|enabled|recommended|branch)$/;
const LENIENT_FLAG = /^(skip\w+|ignore\w+|suppress\w+|allow(?!js)\w+|nocheck|passwithnotests)$/;
const LEAVES_OUT = /ignore|exclude|omit|skip|disable|deselect|norecursedirs/;
const TAKES_IN =
  /^((extend)?(select|include)s?|files|testpaths|testmatch|enable|references|python(files|classes|functions))$/;
const MINIMUM = /failunder|threshold|(^|\.)(branches|lines|functions|statements)$/;
const MAXIMUM = /^(max\w+|linelength)$/;
const RULE = /(^|\.)(rules|lints)\.|(^|\.)report\w+$/;
const HARMLESS_OPTION =
  /^(-[qvsxl]+|-r\w+|--(strict[\w-]*|verbose|quiet|showlocals|doctest-modules|(tb|color|durations|cov|cov-report|cov-branch|import-mode)(=.*)?))$/;
const SEVERITIES = [/^(off|allow|none|0|false)$/, /^(warn|warning|info|1)$/, /^(error|deny|forbid|2|true)$/];

function listOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.map((item) => (typeof item === "string" ? item : JSON.stringify(item)));
  return value === undefined
    ? []
    : String(value)
        .split(/[\s,]+/)
        .filter(Boolean);
}

function shown(value: unknown): string {
  return (typeof value === "string" ? value : JSON.stringify(value)).replace(/\s+/g, " ").slice(0, 80);
}

function flagOf(value: unknown): boolean | undefined {
  return /^(true|false)$/i.test(String(value)) ? /^t/i.test(String(value)) : undefined;
}

function severityOf(value: unknown): number {
  const level = String(Array.isArray(value) ? value[0] : value);
  return SEVERITIES.findIndex((names) => names.test(level));
}

/** Nothing if the change is known to be harmless. */
function judge(keys: readonly string[], was: unknown, is: unknown): Difference[] {
  const name = keys.join(".");
  const plain = keys.map((key) => key.toLowerCase().replace(/[-_]/g, ""));
  const [path, key = ""] = [plain.join("."), plain.at(-1)];
  const weaker = (what: string | undefined | false): Difference[] => (what ? [{ what, isCertain: true }] : []);
  const added = listOf(is).filter((item) => !listOf(was).includes(item));
  const dropped = listOf(was).filter((item) => !listOf(is).includes(item));
  const change =
    is === undefined ? "was removed" : `${was === undefined ? "was set" : `went from ${shown(was)}`} to ${shown(is)}`;
  const unknown = [{ what: `${name} ${change}`, isCertain: false }];

  if (keys[0] === "scripts") {
    const [before, after] = [was, is].map((body) => (body === undefined ? body : [body].flat().join(" && ")));
    return weaker(weakerCommand(keys.slice(1).join("."), before, after));
  }
  if (NEUTRAL_KEY.test(key) || NEUTRAL_SECTION.test(path)) return [];
  if (RULE.test(path) && key !== "recommended" && Math.max(severityOf(was), severityOf(is)) >= 0) {
    // Unless it is named, a rule may be an error already. Cargo's seldom are.
    const before = was === undefined ? (plain.includes("lints") ? 1 : 2) : severityOf(was);
    if (is === undefined ? before > 0 : severityOf(is) < before) return weaker(`the rule ${name} ${change}`);
    const [optionsWere, optionsAre] = [was, is].map((value) => (Array.isArray(value) ? value.slice(1) : []));
    return was === undefined || before === 0 || isDeepStrictEqual(optionsWere, optionsAre) ? [] : unknown;
  }
  if ((flagOf(is) ?? flagOf(was)) !== undefined) {
    if (STRICT_FLAG.test(key)) return weaker(!(flagOf(is) ?? !flagOf(was)) && `${name} was turned off`);
    return LENIENT_FLAG.test(key) ? weaker(flagOf(is) && `${name} was turned on`) : unknown;
  }
  if (key === "addopts") {
    const options = added.filter((option) => !HARMLESS_OPTION.test(option));
    if (options.length) return weaker(`${name} now has ${shown(options.join(" "))}`);
    return dropped.some((option) => /strict|doctest|fail-under|error/.test(option)) ? unknown : [];
  }
  if (LEAVES_OUT.test(path)) return weaker(added.length > 0 && `${name} now also has ${shown(added.join(", "))}`);
  if (TAKES_IN.test(key)) {
    if (dropped.length) return weaker(`${name} no longer has ${shown(dropped.join(", "))}`);
    // A first list takes the place of the tool's default.
    const coversDefault =
      /^(extend|enable|references)/.test(key) ||
      added.includes("ALL") ||
      ["E", "F"].every((rules) => added.includes(rules));
    return was !== undefined || coversDefault ? [] : unknown;
  }
  if (MINIMUM.test(path)) return weaker(!(Number(is ?? 0) >= Number(was ?? 0)) && `${name} ${change}`);
  return MAXIMUM.test(key) && Number(is) <= Number(was) ? [] : unknown;
}

/** The settings that differ, less those whose change is known to be harmless. */
export function differences(was: unknown, is: unknown, keys: readonly string[] = []): Difference[] {
  if (isDeepStrictEqual(was, is)) return [];
  const [before, after] = [was ?? {}, is ?? {}];
  if (!isRecord(before) || !isRecord(after)) return judge(keys, was ?? undefined, is ?? undefined);
  const names = new Set([...Object.keys(before), ...Object.keys(after)]);
  const own = (table: Record<string, unknown>, name: string): unknown =>
    Object.hasOwn(table, name) ? table[name] : undefined;
  return [...names].flatMap((name) => differences(own(before, name), own(after, name), [...keys, name]));
}
