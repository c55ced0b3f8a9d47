import type { Dialect } from "../analysis.ts";
import { ALIASES, CMDLETS, COMMON_PARAMETERS, DESTRUCTIVE_VERB, TEXT_SOURCES } from "../rules/cmdlets.ts";
import { DEVELOPMENT, VERSION_QUERIES } from "../rules/development.ts";
import { FILES } from "../rules/files.ts";
import { GIT } from "../rules/git.ts";
import { MACHINE } from "../rules/machine.ts";
import { PACKAGES } from "../rules/packages.ts";
import { REVEALING_PROPERTY } from "../rules/powershell-language.ts";
import { BUILDS, DESTROYS_MORE, type Rule, type Rules } from "../rules/rule.ts";
import { BUILTINS, HARMLESS_VARIABLE, WRAPPERS } from "../rules/shell.ts";
import { TEXT } from "../rules/text.ts";
import { CMD_BUILTINS, WINDOWS } from "../rules/windows.ts";
import { anything, type Call, type Word } from "../syntax/script.ts";
import { applyRule } from "./apply.ts";
import { distrust, type Finding, newFinding } from "./finding.ts";

function index<T>(...tables: Readonly<Record<string, T>>[]): ReadonlyMap<string, T> {
  return new Map(
    tables.flatMap(Object.entries<T>).flatMap(([names, value]) =>
      names
        .trim()
        .split(/\s+/)
        .map((name) => [name.toLowerCase(), value] as const),
    ),
  );
}

const PORTABLE: Rules[] = [FILES, TEXT, GIT, DEVELOPMENT, PACKAGES, MACHINE, WRAPPERS];
const unixPrograms = index(...PORTABLE);
const windowsPrograms = index(...PORTABLE, WINDOWS);
const builtins = { posix: index(BUILTINS), powershell: index(CMDLETS), cmd: index(CMD_BUILTINS) };
const aliases = index(ALIASES);
const versionQueries = index(VERSION_QUERIES);

const SYSTEM_FOLDER = /^\/(?:usr\/)?s?bin\/[^/]+$/;

export interface Judged {
  readonly finding: Finding;
  /** The external program that it starts. */
  readonly program?: string;
}

function cmdletName(name: string): string {
  return (aliases.get(name.toLowerCase()) ?? name).toLowerCase();
}

function builtinRule(name: string, dialect: Dialect): Rule | undefined {
  if (dialect === "posix") return name === name.toLowerCase() ? builtins.posix.get(name) : undefined;
  if (dialect === "cmd") return builtins.cmd.get(name.toLowerCase());
  const cmdlet = cmdletName(name.replace(/^Microsoft\.PowerShell\.\w+\\/i, ""));
  const rule = builtins.powershell.get(cmdlet) ?? (DESTRUCTIVE_VERB.test(cmdlet) ? DESTROYS_MORE : undefined);
  if (!rule) return undefined;
  const text = `${rule.values?.text ?? ""} ${COMMON_PARAMETERS.values}`;
  return {
    ...rule,
    style: "cmdlet",
    flags: `${rule.flags ?? ""} ${COMMON_PARAMETERS.flags}`,
    values: { ...rule.values, text },
  };
}

/** Windows leaves wildcards to the program, quoted or not. */
function forWindows(word: Word, rule: Rule, dialect: Dialect): Word[] {
  const isCmdlet = rule.style === "cmdlet";
  if (rule.script && word.kind === "literal") return [word];
  if (isCmdlet && word.kind !== "literal") {
    // A value never becomes a parameter, unless it is splatted.
    const items = word.items?.flatMap((item) => forWindows(item, rule, dialect));
    return [{ ...word, items, splits: false, mayBeOption: /^(?:@\w|-)/.test(word.text) }];
  }
  if (word.kind !== "literal") return [anything(word.text)];
  // Windows PowerShell passes these on unescaped or not at all, and it parts `-a.b` at the dot.
  const garbled =
    word.text === "" ||
    /"|^@[\w.\\/]/.test(word.text) ||
    (word.text.endsWith("\\") && /\s/.test(word.text)) ||
    (!word.quoted && /^-[^-][^.]*\./.test(word.text));
  if (dialect === "powershell" && !isCmdlet && garbled) return [anything(word.text)];
  const home = dialect === "powershell" && /^~(?:[\\/]|$)/.test(word.text);
  if (!(isCmdlet ? /[*?[]/ : /[*?]/).test(word.text)) return [{ ...word, home }];
  const expands = !isCmdlet && rule.style !== "slash";
  return [{ ...word, home, kind: "glob", splits: expands, mayBeOption: expands && /^[*?]/.test(word.text) }];
}

function judgeProgram(name: string, args: Word[], dialect: Dialect, finding: Finding): void {
  const windows = dialect !== "posix";
  const file = name.split(windows ? /[\\/]/ : "/").at(-1) ?? "";
  const stem = (windows ? file.replace(/\.(?:exe|com|cmd|bat)$/i, "") : file).toLowerCase();
  const programs = windows ? windowsPrograms : unixPrograms;
  // `python3.12` and `mkfs.ext4` follow the rule of their family.
  const key = stem.replace(/^(python|pip|ruby|perl|php|lua)[\d.]+$|^(mkfs)\..*/, "$1$2");
  const version = args.length === 1 && args[0]?.kind === "literal" ? versionQueries.get(key) : undefined;
  const asksVersion = version?.forms?.test(args[0]?.text ?? "");
  const listed = asksVersion ? version : (programs.get(key) ?? (windows ? undefined : builtins.posix.get(key)));
  const rule = listed ?? { ...BUILDS, named: /^[a-z][\w:-]*$/.test(args[0]?.text ?? "") ? 1 : 0 };
  applyRule(rule, windows ? args.flatMap((word) => forWindows(word, rule, dialect)) : args, finding);

  // `npx tsx` and `uv run python` are interpreters too.
  if (args.slice(0, finding.named ?? 0).some(({ text }) => programs.get(text.replace(/[\d.]+$/, ""))?.interpreter))
    finding.named = undefined;
  const lookalike = windows ? /\.(?:cmd|bat)$/i.test(file) && key !== "npm" : file !== stem;
  if (file !== name || lookalike) finding.inspection = "no";
  if ((file !== name && !(SYSTEM_FOLDER.test(name) && !windows)) || lookalike) {
    if (finding.class === "read-only") finding.class = "mutating";
    finding.project = true;
  }
  // Wildcards of Windows also match short names, which nobody checked.
  if (windows && finding.paths.some(({ role, word }) => role === "content" && word.kind === "glob"))
    finding.inspection = "no";
}

function judgeBuiltin(rule: Rule, call: Call, dialect: Dialect, finding: Finding): void {
  const given = call.words.slice(1);
  const args = dialect === "cmd" ? given.flatMap((word) => word.items ?? [word]) : given;
  applyRule(rule, dialect === "posix" ? args : args.flatMap((word) => forWindows(word, rule, dialect)), finding);
  if (dialect === "cmd" && finding.paths.some(({ role, word }) => role === "content" && word.kind === "glob"))
    finding.inspection = "no";
  if (call.pipedFrom === undefined) return;
  if (args.flatMap((word) => word.items ?? [word]).some(({ text }) => REVEALING_PROPERTY.test(text)))
    finding.inspection = "no";
  // Piped objects can name files and computers that the command's text does not.
  const source = cmdletName(call.pipedFrom);
  const isText =
    TEXT_SOURCES.test(source) ||
    (!builtins.powershell.has(source) && windowsPrograms.has(source.replace(/\.exe$/, "")));
  if (rule.filter !== "objects" && !(rule.filter === "text" && isText)) finding.inspection = "no";
  if (finding.class === "destructive") finding.destroysMore = true;
}

function isKnown(word: Word): boolean {
  return word.kind !== "unknown" || (word.items?.every(isKnown) ?? false);
}

/** Judges one call by itself: its program, its arguments, its variables and its redirections. */
export function judgeCall(call: Call, dialect: Dialect): Judged {
  const finding = newFinding();
  const [name, ...args] = call.words;
  let program: string | undefined;
  if (name && name.kind !== "literal") applyRule({ ...BUILDS, interpreter: true }, [], finding);
  else if (name) {
    const builtin = builtinRule(name.text, dialect);
    if (builtin) judgeBuiltin(builtin, call, dialect, finding);
    else {
      judgeProgram(name.text, args, dialect, finding);
      if (dialect !== "powershell" || !/^[A-Z][a-z]+(?:To|From)?-[A-Z]\w+$/.test(name.text)) program = name.text;
      if (dialect === "powershell" && args.some((word) => word.kind !== "literal")) finding.inspection = "no";
    }
  }

  if (call.assigns.some((variable) => !HARMLESS_VARIABLE.test(variable))) distrust(finding);
  const remote =
    dialect !== "posix" &&
    args.flatMap((word) => word.items ?? [word]).some(({ text }) => /(?:^|[:=])[\\/]{2}/.test(text));
  if (call.assigns.length > 0 || remote || !call.words.every(isKnown)) finding.inspection = "no";
  const isLiteral = (word: Word): boolean =>
    word.kind === "literal" && !(dialect !== "posix" && /[*?]/.test(word.text));
  if (!name || call.assigns.length > 0 || !call.words.every(isLiteral)) finding.named = undefined;
  return { finding, program };
}
