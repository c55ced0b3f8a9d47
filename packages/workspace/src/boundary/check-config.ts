import { isDeepStrictEqual } from "node:util";
import { parse as parseToml } from "smol-toml";
import { fold, knownPaths } from "./spelling.ts";

/** Files that do nothing but say how a project is checked. */
export const checkFiles = knownPaths([
  ...["eslint.config.*", ".eslintrc", ".eslintrc.*", ".eslintignore", "biome.{json,jsonc}", ".oxlintrc.json"],
  ...["tsconfig.json", "tsconfig.*.json", "jsconfig.json", ".prettierrc", ".prettierrc.*", ".prettierignore"],
  ...["{vitest,jest,playwright,cypress,ava,prettier,stylelint}.config.*", "vitest.workspace.*", "karma.conf.*"],
  ...[".mocharc.*", ".nycrc", ".nycrc.*", ".c8rc.json", ".stylelintrc", ".stylelintrc.*", ".pre-commit-config.yaml"],
  ...["{,.}ruff.toml", "{,.}pytest.{ini,toml}", "tox.{ini,toml}", "noxfile.py", "{,.}mypy.ini", "pyrightconfig.json"],
  ...[".flake8", "{,.}pylintrc", ".coveragerc", ".golangci.*", "{,.}{clippy,rustfmt}.toml", ".config/nextest.toml"],
  ...[".rubocop.yml", ".rspec", "{phpunit,phpstan}.{xml,neon}{,.dist}", ".shellcheckrc", ".clang-tidy"],
  ".tiller/verify.json",
]);

const CHECK_NAME =
  /(^|[^a-z])(pre|post)?(tests?|lint|check|typecheck|types|tsc|verify|validate|build|ci|e2e)([^a-z]|$)/i;
const JSON_KEYS = ["jest", "eslintConfig", "eslintIgnore", "mocha", "ava", "c8", "nyc", "xo", "prettier", "stylelint"];
const PYTHON_TOOL =
  /^(tool:)?(pytest|ruff|mypy|(based)?pyright|ty|pylint|flake8|pycodestyle|coverage|tox|black|isort)\b/;

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

function field(value: unknown, key: string): unknown {
  return entriesOf(value).find(([name]) => name === key)?.[1];
}

/** The checks among named commands, and the commands that those call. */
function checksAmong(commands: [string, unknown][]): Record<string, unknown> {
  const checks = new Map(commands.filter(([name]) => CHECK_NAME.test(name)));
  for (const [caller, body] of checks) {
    const words =
      JSON.stringify(body)
        .replace(/\\[nt]/g, " ")
        .match(/[\w:.*-]+/g) ?? [];
    const isCalled = (name: string): boolean =>
      name.replace(/^(pre|post)/, "") === caller ||
      words.some((word) => word === name || (/.\*$/.test(word) && name.startsWith(word.replace(/\*+$/, ""))));
    for (const [name, command] of commands) if (isCalled(name)) checks.set(name, command);
  }
  return Object.fromEntries(checks);
}

function inManifest(text: string): unknown {
  const manifest: unknown = JSON.parse(text || "{}");
  return {
    scripts: checksAmong(entriesOf(field(manifest, "scripts"))),
    ...Object.fromEntries(JSON_KEYS.map((key) => [key, field(manifest, key)])),
  };
}

/** The lines under each heading, less comments and blank lines. */
function sections(text: string, heading: RegExp): [string, string[]][] {
  const found = new Map<string, string[]>();
  let lines: string[] = [];
  for (const line of text.split(/\r?\n/)) {
    const name = heading.exec(line)?.[1]?.trim();
    if (name !== undefined) lines = found.get(name) ?? [];
    if (name !== undefined) found.set(name, lines);
    if (!/^\s*([#;]|$)/.test(line)) lines.push(line.trimEnd());
  }
  return [...found];
}

function inIni(text: string): [string, unknown][] {
  return sections(text, /^\[(.+)\]/).map(([name, lines]) => {
    // An indented line continues the value above it.
    const entries = lines
      .slice(1)
      .join("\n")
      .split(/\n(?=\S)/)
      .filter(Boolean);
    const pairs = entries.map(
      (entry) =>
        /^([^=:]*)[=:]?(.*)$/s
          .exec(entry)
          ?.slice(1)
          .map((part) => part.trim()) ?? [],
    );
    return [name, Object.fromEntries(pairs)];
  });
}

function pythonTools(tools: [string, unknown][]): unknown {
  return Object.fromEntries(tools.filter(([name]) => PYTHON_TOOL.test(name)));
}

function inCargo(text: string): unknown {
  const manifest = parseToml(text);
  return { lints: field(manifest, "lints"), workspace: { lints: field(manifest.workspace, "lints") } };
}

function inMakefile(text: string): unknown {
  const targets = sections(text, /^([\w.][^:=]*)[:=]/).filter(([name]) => name !== ".PHONY");
  return { scripts: checksAmong(targets.map(([name, lines]) => [name, lines.join("\n")])) };
}

/** For each file that is only in part about checks, how to take that part out. */
const PARTS: readonly [RegExp, (text: string) => unknown][] = [
  [/^(package|composer)\.json$/, inManifest],
  [/^pyproject\.toml$/, (text) => pythonTools(entriesOf(parseToml(text).tool))],
  [/^cargo\.toml$/, inCargo],
  [/^setup\.cfg$/, (text) => pythonTools(inIni(text))],
  [/^((gnu)?makefile|justfile)$/, inMakefile],
  [/^vite\.config\.\w+$/, (text) => (/\btest\s*:/.test(text) ? text : undefined)],
];

function nameOf(path: string): string {
  return fold(path).replace(/^.*\//s, "");
}

/** For a file such as package.json, what reads the part that is about checks. It throws if the text does not parse. */
export function checkPartOf(path: string): ((text: string) => unknown) | undefined {
  const name = nameOf(path);
  return PARTS.find(([names]) => names.test(name))?.[1];
}

export function parseIni(text: string): unknown {
  return Object.fromEntries(inIni(text));
}

/** These name a project's checks, so a new one starts a project and weakens nothing. */
const STARTS_PROJECT = /^(package\.json|composer\.json|(gnu)?makefile|justfile)$/;

/** Whether this edit of a file such as package.json changes how the project is checked. No text means no file. */
export function changesChecks(
  path: string,
  before: string | null | undefined,
  after: string | null | undefined,
): boolean {
  const partOf = checkPartOf(path);
  if (!partOf || before === after || (typeof before !== "string" && STARTS_PROJECT.test(nameOf(path)))) return false;
  try {
    const [was, is] = [before, after].map((text) => partOf((text ?? "").replace(/^\uFEFF/, "")));
    return !isDeepStrictEqual(was, is);
  } catch {
    // What does not parse cannot be shown to leave the checks alone.
    return true;
  }
}
