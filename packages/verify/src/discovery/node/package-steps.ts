import { posix } from "node:path";
import type { Tree } from "../tree.ts";
import { isItemised, type ScriptStep } from "./checks.ts";
import { dependenciesOf, type Package } from "./package.ts";
import { stepsOf } from "./scripts.ts";

/** Of each row, the first that exists. */
const STATIC_SCRIPTS = [
  ["lint:check", "lint"],
  ["typecheck", "type-check", "check-types", "check:types", "test:types", "lint:types", "types", "tsc"],
  ["check"],
];
const TEST_SCRIPTS = ["test", "test:unit", "test:ci"];

const TEST_FILE = /([._-]test|^test(-.*)?)\.[cm]?[jt]s$/;
const SEARCH_DEPTH = 3;

export function scriptSteps(tree: Tree, owner: Package, name: string): ScriptStep[] {
  return owner.scripts.has(name)
    ? stepsOf(tree, owner, { words: [owner.manager, "run", name], env: {}, globs: [] })
    : [];
}

function firstOf(tree: Tree, owner: Package, names: readonly string[]): ScriptStep[] {
  return names.reduce<ScriptStep[]>((found, name) => (found.length ? found : scriptSteps(tree, owner, name)), []);
}

function command(...words: string[]): ScriptStep[] {
  return [{ words, env: {}, globs: [] }];
}

/** Whether `node --test` would find tests here that are written for it, or that need no runner. */
export function hasNodeTests(tree: Tree, folder: string, depth = SEARCH_DEPTH): boolean {
  return tree.list(folder).some((entry) => {
    const path = posix.join(folder, entry.name);
    if (entry.isDirectory())
      return (
        depth > 0 &&
        !/^(\.|node_modules$)/.test(entry.name) &&
        !tree.has(path, "package.json") &&
        hasNodeTests(tree, path, depth - 1)
      );
    const isTest = TEST_FILE.test(entry.name) || /(^|\/)test\/[^/]+\.[cm]?[jt]s$/.test(path);
    const text = (isTest && tree.text(path)) || "";
    return (
      /["']node:test["']/.test(text) || (/["'](node:)?assert\b/.test(text) && !/\b(describe|it|test)\(/.test(text))
    );
  });
}

function testsWithoutScript(tree: Tree, owner: Package): ScriptStep[] {
  const runner = ["vitest", "jest"].find((name) => dependenciesOf(owner).includes(name));
  if (runner) return command(runner);
  return hasNodeTests(tree, owner.folder) ? command("node", "--test") : [];
}

/** Many projects check their types only as the first step of their build. */
function typesWithoutScript(tree: Tree, owner: Package): ScriptStep[] {
  const config = tree.text(owner.folder, "tsconfig.json");
  if (config === undefined || !dependenciesOf(owner).includes("typescript")) return [];
  const first = /^(vue-)?tsc\b[\w ./-]*(?=$|&&)/.exec(owner.scripts.get("build") ?? "")?.[0];
  if (first) return command(...first.trim().split(/ +/));
  return config.includes('"references"') || dependenciesOf(owner).includes("vue") ? [] : command("tsc", "--noEmit");
}

/** What checks a package. With `guesses`, a kind of check that has no script is looked for too. */
export function packageSteps(tree: Tree, owner: Package, guesses: { tests: boolean; types: boolean }): ScriptStep[] {
  const statics = STATIC_SCRIPTS.flatMap((names) => firstOf(tree, owner, names));
  const tests = firstOf(tree, owner, TEST_SCRIPTS);
  const hasTypes = [...statics, ...tests].some((step) => /tsc|tsgo/.test(step.words[0] ?? "") && isItemised(step));
  const hasTypeScript = STATIC_SCRIPTS[1]?.some((name) => owner.scripts.has(name));
  return [
    ...statics,
    ...(guesses.types && !hasTypes && !hasTypeScript ? typesWithoutScript(tree, owner) : []),
    ...(tests.length || !guesses.tests ? tests : testsWithoutScript(tree, owner)),
  ];
}
