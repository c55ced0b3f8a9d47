import { posix } from "node:path";
import type { Check } from "./check.ts";
import { readPackage } from "./discovery/node/package.ts";
import { Tree } from "./discovery/tree.ts";
import type { ChangedFile } from "./work.ts";

const TEST =
  /(^|\/)(tests?|__tests__|specs?|testdata|__fixtures__|__snapshots__|__mocks__)\/|(^|[/._-])(tests?|spec|conftest)([._-][^/]*)?\.\w+$/i;
const STARTED = /(?:^|[;&|] *)(?:(?:sh|bash|zsh|node|tsx|python3?|py|ruby|perl|php|pwsh|powershell) +)?([\w./-]+)/g;
/** What lets a test off although none of its lines is gone. */
const WAY_OUT = /\b(return|exit|try|if|skip|only|mock\w*|stub\w*|spyOn|(monkey)?patch)\b|\/\*|"""/gi;

/** The files that a command with no report may start, also from a package's script. */
function scriptsOf(tree: Tree, { runner, project, command }: Check): string[] {
  if (runner !== "command") return [];
  const name = /^(?:npm|pnpm|yarn|bun) (?:run )?(\S+)/.exec(command)?.[1];
  const line = (name && readPackage(tree, project).scripts.get(name)) || command;
  return [...line.matchAll(STARTED)].map(([, path = ""]) => posix.join(project, path));
}

function onlyGrew(file: ChangedFile, before: string): boolean {
  const waysOut = (text = ""): number => text.match(WAY_OUT)?.length ?? 0;
  return file.removed === 0 && waysOut(file.after()) <= waysOut(before);
}

/** The earlier texts of the tests, and of the scripts that checks start, which the work has rewritten or deleted. */
export function earlierTests(
  root: string,
  files: readonly ChangedFile[],
  checks: readonly Check[],
): Map<string, string> {
  const tree = new Tree(root);
  const scripts = new Set(checks.flatMap((check) => scriptsOf(tree, check)));
  return new Map(
    files.flatMap((file) => {
      const before = TEST.test(file.path) || scripts.has(file.path) ? file.before() : undefined;
      return before === undefined || onlyGrew(file, before) ? [] : [[file.path, before]];
    }),
  );
}
