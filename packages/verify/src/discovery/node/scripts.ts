import { parseChain, type Step } from "../command-line.ts";
import type { Tree } from "../tree.ts";
import { isItemised, type ScriptStep } from "./checks.ts";
import { isInstalled, type Package } from "./package.ts";

const NO_OP = /^(echo|true|exit|:)$/;
const HOUSEKEEPING = /^(rm|rimraf|del|del-cli|mkdir|mkdirp|cp|cpy|copyfiles|mv|shx|touch|chmod|sleep)$/;
const UNWANTED_FLAG = /^--(watch(All|-all)?|fix|update(-?[sS]napshots?)?)(=true)?$/;
const NEVER_RUN =
  /(^|[\s;&|("'])(--(watch(All|-all)?|fix|write|update(-?[sS]napshots?)?)|(jest|vitest|ava)\b[^;&|]* -u|(tsc|mocha|ava)\b[^;&|]* -w|nodemon|npx|pnpx|bunx|(pnpm|yarn) dlx|(npm|pnpm|yarn) (i|ci|install|add|audit|publish))($|[\s;&|)"'])/;
const FANS_OUT =
  /\b(turbo|lerna|nx|wsrun)\s|\bpnpm\b[^&]* (-r|--recursive|--filter|-F)\b|\bnpm\b[^&]* (--workspaces?|-ws?)\b|\byarn workspaces?\b/;

/** Whether a command of a monorepo's root only starts the scripts of its packages. */
export function fansOut(owner: Package, { words }: Step): boolean {
  const line = words[0] === owner.manager ? (owner.scripts.get(words[2] ?? "") ?? "") : "";
  return FANS_OUT.test(`${words.join(" ")} && ${line}`);
}

/** The scripts that a command starts, with the arguments that it hands on. */
function scriptsCalled(
  { scripts }: Package,
  [program = "", ...rest]: readonly string[],
): { names: string[]; args: string[] } | undefined {
  if (/^(run-s|run-p|npm-run-all2?)$/.test(program)) {
    const found = rest
      .filter((word) => !/^(-[spcl]|--(serial|sequential|parallel|silent|continue-on-error|print-label))$/.test(word))
      .map((word) => [...scripts.keys()].filter((name) => name === word || name.replace(/:[^:]+$/, ":*") === word));
    return found.length && found.every((names) => names.length) ? { names: found.flat(), args: [] } : undefined;
  }
  if (!/^(npm|pnpm|yarn)$/.test(program) && !(program === "node" && rest[0] === "--run")) return undefined;
  const end = rest.includes("--") ? rest.indexOf("--") : rest.length;
  const own = rest.slice(0, end).filter((word) => !/^(-s|--silent|--if-present)$/.test(word));
  const isExplicit = /^(run|run-script|--run)$/.test(own[0] ?? "");
  const [name = "", ...args] = own.slice(isExplicit ? 1 : 0);
  // npm keeps flags for itself, such as the one that chooses a workspace.
  if (program === "npm" && (args.some((word) => word.startsWith("-")) || !(isExplicit || name === "test")))
    return undefined;
  return scripts.has(name) ? { names: [name], args: [...args, ...rest.slice(end + 1)] } : undefined;
}

/** `npx vitest` and the like are just `vitest`, where that is installed. */
function direct(tree: Tree, owner: Package, words: readonly string[]): readonly string[] {
  const line = words.slice(0, 2).join(" ");
  const wrapper = /^(npm|pnpm|yarn) exec$|^yarn run$/.test(line) ? 2 : /^(npx|pnpm|yarn) /.test(line) ? 1 : 0;
  const start = words.findIndex((word, index) => index >= wrapper && !/^(--|-y|--yes|--no|--no-install)$/.test(word));
  const [path = "", ...args] = words.slice(start);
  const program = path.replace(/^(\.[\\/])?node_modules[\\/]\.bin[\\/]/, "").replace(/^(\w+)\.cmd$/, "$1");
  const bare = [program, ...args];
  return !wrapper || isInstalled(tree, owner, `.bin/${program}`) || isItemised({ words: bare, env: {}, globs: [] })
    ? bare
    : words;
}

/** With its hooks. Yarn 2 and later have none. */
function withHooks(tree: Tree, owner: Package, name: string): string[] {
  const hasHooks = owner.manager !== "yarn" || !(owner.isPnp || tree.has(owner.folder, ".yarnrc.yml"));
  return (hasHooks ? [`pre${name}`, name, `post${name}`] : [name]).filter((one) => owner.scripts.has(one));
}

/** All the text that running a script may come to. */
function reachable(owner: Package, names: readonly string[]): string {
  const seen = new Set(names);
  for (const name of seen)
    for (const [, called = ""] of (owner.scripts.get(name) ?? "").matchAll(
      /(?:\b(?:run|run-script|yarn|pnpm|npm)[ :](?=([\w:.-]+)))/g,
    ))
      for (const one of [`pre${called}`, called, `post${called}`]) seen.add(one);
  return [...seen].map((name) => owner.scripts.get(name) ?? "").join("\n");
}

function refuse(tree: Tree, owner: Package, what: string, cause: string): [] {
  tree.problems.add(
    `${what} in ${owner.source} was not run, as \`${cause.trim()}\` may watch, rewrite files or download. You can name a command to run instead in .tiller/verify.json.`,
  );
  return [];
}

function stepsOfScript(
  tree: Tree,
  owner: Package,
  name: string,
  caller: ScriptStep,
  stack: readonly string[],
): ScriptStep[] {
  const names = withHooks(tree, owner, name);
  const { words: args, env } = caller;
  const risk = NEVER_RUN.exec(reachable(owner, names))?.[0];
  const separator = owner.manager === "npm" && args.length ? ["--"] : [];
  const whole = { ...caller, words: [owner.manager, "run", name, ...separator, ...args] };
  const chains = names.map((script) => ({ script, chain: parseChain(owner.scripts.get(script) ?? "") }));
  if (stack.includes(name) || chains.some(({ script, chain }) => !chain && script === name))
    return risk
      ? refuse(tree, owner, `The script "${name}"`, risk)
      : /^(echo [^&|;]*)?$/.test(owner.scripts.get(name)?.trim() ?? "")
        ? []
        : [whole];

  const steps = chains.flatMap(({ script, chain }) => {
    if (!chain)
      return stepsOfScript(tree, owner, script, { words: [], env, globs: [], script: name }, [...stack, name]);
    return chain.flatMap((step, index) => {
      const words = script === name && index === chain.length - 1 ? [...step.words, ...args] : step.words;
      const globs = [...step.globs, ...caller.globs];
      const isPreparation = caller.isPreparation || /^(pre)?(build|clean|compile|generate)\b/.test(script);
      return stepsOf(tree, owner, { words, globs, env: { ...env, ...step.env }, script, isPreparation }, [
        ...stack,
        name,
      ]);
    });
  });
  // Taking a script apart gains nothing unless some part is understood, or is a script that may be found again.
  const isOpaque =
    !risk && !steps.some((step) => isItemised(step) || step.words[0] === owner.manager || fansOut(owner, step));
  return isOpaque && steps.length ? [{ ...whole, isPreparation: steps.every((step) => step.isPreparation) }] : steps;
}

/** What a command comes to, once the scripts that it starts are followed. */
export function stepsOf(tree: Tree, owner: Package, step: ScriptStep, stack: readonly string[] = []): ScriptStep[] {
  const called = scriptsCalled(owner, step.words);
  if (called)
    return called.names.flatMap((name) => stepsOfScript(tree, owner, name, { ...step, words: called.args }, stack));
  const words = direct(tree, owner, step.words);
  if (isItemised({ ...step, words })) return [{ ...step, words }];
  const [program = ""] = words;
  if (NO_OP.test(program)) return [];
  const kept = words
    .filter((word) => !UNWANTED_FLAG.test(word))
    .map((word) => (program === "prettier" && word === "--write" ? "--check" : word));
  const risk = NEVER_RUN.exec(kept.join(" "))?.[0];
  if (risk) return refuse(tree, owner, `\`${words.join(" ")}\``, risk);
  return [{ ...step, words: kept, isPreparation: step.isPreparation || HOUSEKEEPING.test(program) }];
}
