import { posix } from "node:path";
import type { Check, Finished, Report } from "../../check.ts";
import { biome } from "../../runners/biome.ts";
import { lineOf, notStarted } from "../../runners/command.ts";
import { eslint } from "../../runners/eslint.ts";
import { jest } from "../../runners/jest.ts";
import { nodeTest } from "../../runners/node-test.ts";
import { tsc } from "../../runners/tsc.ts";
import { vitest } from "../../runners/vitest.ts";
import { expanding, type Step } from "../command-line.ts";
import { type Tree, upFrom } from "../tree.ts";
import { dependenciesOf, isInstalled, type Package } from "./package.ts";

const TOOLS = [nodeTest, vitest, jest, eslint, biome, tsc];

/** Nothing waits for a key, writes a snapshot or downloads. */
const UNATTENDED = {
  CI: "true",
  NO_COLOR: "1",
  COREPACK_ENABLE_NETWORK: "0",
  YARN_ENABLE_NETWORK: "0",
  npm_config_offline: "true",
  npm_config_update_notifier: "false",
};
const PNPM = { npm_config_manage_package_manager_versions: "false", npm_config_verify_deps_before_run: "false" };

const UNRESOLVED =
  /(?:Cannot find (?:module|package)|Failed to (?:resolve import|load url)) ['"]?((?:@[\w.-]+\/)?[\w.-]+)/g;

export interface ScriptStep extends Step {
  /** The script that it is part of. */
  readonly script?: string | undefined;
  /** It only gets things ready, so its success shows nothing. */
  readonly isPreparation?: boolean | undefined;
}

export function isItemised({ words }: Step): boolean {
  return TOOLS.some((tool) => tool.accept(words));
}

function lacksDependencies(tree: Tree, owner: Package): (finished: Finished) => Report | undefined {
  const { folder, manager, isPnp } = owner;
  const missing = isPnp ? [] : dependenciesOf(owner).filter((name) => !isInstalled(tree, owner, name));
  const install = `Run \`${manager} install\`${folder && ` in ${folder}`}.`;
  return (finished) => {
    if (!finished.exitCode) return undefined;
    const said = [finished.stdout, finished.stderr].join("\n");
    const name = [...said.matchAll(UNRESOLVED)].find((match) => missing.includes(match[1] ?? ""))?.[1];
    if (name) return { kind: "not_started", problem: `The dependency ${name} is not installed. ${install}` };
    return notStarted(
      finished,
      missing.length ? `Dependencies are not installed. ${install}` : "Install it, or put it on the PATH.",
    );
  };
}

function emits(tree: Tree, project: string, words: readonly string[]): boolean {
  const usesDefault = !words.some((word) => /^(-p|--project|-b|--build)$/.test(word));
  return (
    !words.includes("--noEmit") &&
    !(usesDefault && /^\s*"noEmit": *true/m.test(tree.text(project, "tsconfig.json") ?? ""))
  );
}

function throughYarn(words: readonly string[]): readonly string[] {
  return words[0] === "node" ? ["yarn", ...words] : ["yarn", "exec", ...words];
}

/** A step as its package manager would run it. */
export function checkOf(tree: Tree, owner: Package, step: ScriptStep): Check {
  const { folder: project, source, manager, manifest } = owner;
  const tool = TOOLS.find((one) => one.accept(step.words));
  const words = tool?.accept(step.words) ?? step.words;
  const absence = lacksDependencies(tree, owner);
  const ofScript = step.script && {
    npm_lifecycle_event: step.script,
    npm_package_name: manifest.name ?? "",
    npm_package_version: String(manifest.version ?? ""),
  };
  const shown = words.map((word) => (step.globs.includes(word) ? word : lineOf([word])));
  return {
    runner: tool?.runner ?? "command",
    project,
    source,
    command: [...Object.entries(step.env).map(([name, value]) => `${name}=${lineOf([value])}`), ...shown].join(" "),
    builds: Boolean(step.isPreparation || (tool ? tool === tsc && emits(tree, project, words) : step.script)),
    plan({ reportFolder }) {
      const full = tool?.withReport(words, reportFolder) ?? words;
      return {
        command: expanding(owner.isPnp && words[0] !== manager ? throughYarn(full) : full, step.globs),
        cwd: project,
        env: { ...UNATTENDED, ...(manager === "pnpm" && PNPM), ...ofScript, ...step.env },
        path: upFrom(project).map((folder) => posix.join(folder, "node_modules/.bin")),
      };
    },
    read(finished) {
      const report = absence(finished) ?? tool?.read(finished, { project, words });
      return (
        report ?? (step.isPreparation && !finished.exitCode ? { kind: "tests", tests: new Map() } : { kind: "exit" })
      );
    },
  };
}
