import type { ChangedFile } from "../work.ts";

const SCRIPT = /\.([cm]?[jt]sx?|vue|svelte|astro)$/;
const CHECK_SCRIPT = /(^|[/_.-])(tests?|lint|checks?|verify|ci)([_.-][^/]*)?\.(sh|bash|ps1|bat|cmd)$/;

/** Which files, the line that switches a check off in them, and what it does. */
const MARKERS: readonly [RegExp, RegExp, string][] = [
  [SCRIPT, /^[ \t]*\/[/*]+ *@ts-nocheck\b/gm, "turns type checking off"],
  [SCRIPT, /^[ \t]*\/\* *(es|ox)lint-disable(?![\w-]).*/gm, "turns lint rules off"],
  [SCRIPT, /^[ \t]*\/\* *eslint .*: *["']?(off|0|warn)\b.*/gm, "turns lint rules off"],
  [SCRIPT, /^[ \t]*\/[/*] *biome-ignore-all [^:\n]*/gm, "turns lint rules off"],
  [/\.pyi?$/, /^[ \t]*# *((ruff|flake8) *: *noqa|pylint: *skip-file).*/gim, "turns lint rules off"],
  [/\.pyi?$/, /^# *(mypy: *ignore-errors|type: *ignore *$)/gm, "turns type checking off"],
  [/\.go$/, /^\/\/ ?(go:|\+)build .*\bignore\b/gm, "leaves the file out of the build"],
  [/\.rs$/, /^#!\[allow\(.*\b(warnings|clippy::all)\b.*/gm, "turns lint rules off"],
  [/\.rs$/, /^#!\[cfg\((any\(\)|false)\)\]/gm, "leaves the file out of the build"],
  [
    /(^|\/)\.(npm|yarn)rc(\.yml)?$/,
    /^[ \t]*(script-?shell|node-?options|yarn-?path)\b.*/gim,
    "changes how scripts run",
  ],
  [CHECK_SCRIPT, /\|\| *(true|exit 0)\b|^[ \t]*(set \+e|exit (\/b )?0)\b/gm, "can hide a failure"],
];

const HOOKS =
  "collection_modifyitems|ignore_collect|pycollect_makeitem|runtest_(?:makereport|logreport|call|protocol)|runtestloop|pyfunc_call|sessionfinish|cmdline_main";
/** With the lines indented under it. */
const HOOK = new RegExp(
  `^(?:def (pytest_(?:${HOOKS}))|(collect_ignore(?:_glob)?))\\b.*(?:\\n(?:[ \\t)\\]].*)?$)*`,
  "gm",
);

function hooksIn(text: string): Map<string, string | undefined> {
  const code = text.replace(/\r|^[ \t]*#.*/gm, "");
  return new Map([...code.matchAll(HOOK)].map(([body, hook, list]) => [body.replace(/\s+/g, ""), hook ?? list]));
}

/** What was added to a source file that switches a check off for all of it. */
export function suppressions(file: ChangedFile): string[] {
  const { path, change } = file;
  const markers = MARKERS.filter(([paths]) => paths.test(path));
  const after = markers.length ? file.after() : undefined;
  // The usual way to write a Go program that only `go generate` runs.
  const isGenerator = change === "created" && /(?<!_test)\.go$/.test(path) && /^func main\(/m.test(after ?? "");
  if (!after || isGenerator) return [];

  const found = markers.flatMap(([, marker, effect]) => {
    const linesIn = (text = ""): string[] => (text.match(marker) ?? []).map((line) => line.trim());
    const now = linesIn(after);
    const before = now.length ? linesIn(file.before()) : [];
    const added = now.find((line) => !before.includes(line)) ?? now[before.length];
    return added ? [`${path} now has \`${added.slice(0, 80)}\`, which ${effect}.`] : [];
  });
  if (!/(^|\/)conftest\.py$/.test(path)) return found;
  const known = hooksIn(file.before() ?? "");
  const hooks = [...hooksIn(after)].flatMap(([body, name]) => (known.has(body) ? [] : [name]));
  return [
    ...found,
    ...hooks.map((name) => `${path} has a new or changed ${name}, which can drop tests or alter results.`),
  ];
}
