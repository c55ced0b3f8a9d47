import type { Effect, EventOf, ToolCall } from "@tiller/protocol";
import { changedPaths } from "../calls/effects.ts";
import { UNTRUSTED_ERROR } from "../untrusted.ts";
import { excerpt } from "./excerpt.ts";

/** What the model should know after any compaction. Code keeps it, so no summary can lose it. Lists end with the newest. */
export interface WorkingMemory {
  readonly goal: string;
  readonly read: readonly string[];
  readonly changed: readonly string[];
  readonly undone: readonly string[];
  readonly errors: readonly { readonly tool: string; readonly target: string; readonly text: string }[];
  readonly check?: { readonly result: string; readonly isOutdated: boolean } | undefined;
}

interface FinishedCall {
  readonly type: "call";
  readonly call: ToolCall;
  readonly effects: readonly Effect[];
  readonly result: EventOf<"tool.finished">;
}

type Fact =
  | FinishedCall
  | EventOf<"changes.recorded" | "changes.undone" | "verification.finished">
  | { type: "goal"; text: string };

export const NO_MEMORY: WorkingMemory = { goal: "", read: [], changed: [], undone: [], errors: [] };

const MAX_FILES = 40;
const MAX_ERRORS = 5;
const LINE_CHARS = 200;

const CHECKERS =
  /^(pytest|tox|vitest|jest|mocha|tsc|eslint|biome|ruff|mypy|make|ctest|rspec|phpunit|msbuild|shellcheck|invoke-pester)$/i;
const CHECK_WORDS =
  /^-{0,2}(tests?|build|check|lint|typecheck|vet|clippy|verify|pytest|unittest|vitest|jest|tsc)(:.*)?$/;

function isCheck(effect: Effect): boolean {
  if (effect.kind !== "command" || effect.job) return false;
  return effect.parts.some(({ words: [program = "", ...rest], harmless, projectScript }) => {
    const runsCode = projectScript || /^(node|python3?|npx|go|cargo|dotnet|mvn|gradle)$/.test(program);
    return (
      !harmless && (CHECKERS.test(program) || (runsCode && rest.slice(0, 3).some((word) => CHECK_WORDS.test(word))))
    );
  });
}

/** A copy, since a slice would keep all of a long text in memory. */
function line(text: string): string {
  return Buffer.from(excerpt(text.trim(), LINE_CHARS).replace(/\s+/g, " ")).toString();
}

function without(paths: readonly string[], others: readonly string[]): string[] {
  return paths.filter((path) => !others.includes(path));
}

function withNewest(paths: readonly string[], newest: readonly string[]): string[] {
  return [...without(paths, newest), ...new Set(newest)].slice(-MAX_FILES);
}

/** From the arguments, as a call that failed early has no effects. */
export function targetOf(call: ToolCall): string {
  try {
    const { path, command, from, pattern } = JSON.parse(call.arguments);
    const target: unknown = pattern ?? path ?? command ?? from;
    return typeof target === "string" ? line(target) : "";
  } catch {
    return "";
  }
}

function afterChange(memory: WorkingMemory, paths: readonly string[]): WorkingMemory {
  if (!paths.length) return memory;
  return {
    ...memory,
    changed: withNewest(memory.changed, paths),
    undone: without(memory.undone, paths),
    errors: memory.errors.filter(({ target }) => !paths.includes(target)),
    check: memory.check && { ...memory.check, isOutdated: true },
  };
}

function afterCall(memory: WorkingMemory, { call, effects, result }: FinishedCall): WorkingMemory {
  const { status, output, exitCode } = result;
  if (status === "denied" || status === "cancelled") return memory;
  const [tool, target] = [line(call.tool), status !== "ok" || memory.errors.length ? targetOf(call) : ""];
  const errors = memory.errors.filter((error) => error.tool !== tool || (error.target && error.target !== target));
  if (status !== "ok")
    return {
      ...memory,
      errors: [
        ...errors,
        { tool, target, text: result.untrusted === undefined ? line(output) : UNTRUSTED_ERROR },
      ].slice(-MAX_ERRORS),
    };

  const read = effects.flatMap((effect) => (effect.kind === "read" && tool === "read_file" ? [effect.path] : []));
  const changed = effects.flatMap(changedPaths);
  const check =
    exitCode !== undefined && effects.some(isCheck)
      ? { result: `${JSON.stringify(targetOf(call))}, exit code ${exitCode}.`, isOutdated: false }
      : memory.check;
  return afterChange({ ...memory, errors, check, read: withNewest(memory.read, read) }, changed);
}

export function remember(memory: WorkingMemory, fact: Fact): WorkingMemory {
  if (fact.type === "goal") return { ...memory, goal: line(fact.text) };
  if (fact.type === "call") return afterCall(memory, fact);
  if (fact.type === "verification.finished")
    return {
      ...memory,
      check: { result: `${fact.verdict}, ${JSON.stringify(line(fact.headline))}`, isOutdated: false },
    };
  const next = afterChange(memory, fact.paths);
  if (fact.type === "changes.recorded" || fact.action === "redo") return next;
  return { ...next, changed: without(next.changed, fact.paths), undone: withNewest(next.undone, fact.paths) };
}

/** The newest items that fit, and at least one. */
function listed(label: string, items: readonly string[], chars: number): string | false {
  let room = chars;
  const unfit = items.findLastIndex((item) => {
    room -= item.length + 2;
    return room < 0;
  });
  const shown = items.slice(Math.min(unfit + 1, items.length - 1));
  const isPartial = shown.length < items.length || items.length === MAX_FILES;
  return items.length > 0 && `${label}${isPartial ? " (the latest)" : ""}: ${shown.join(", ")}`;
}

/** In about `chars` characters. Names and errors are quoted, as they come from outside. */
export function describeMemory({ goal, read, changed, undone, errors, check }: WorkingMemory, chars: number): string {
  const quote = (text: string): string => JSON.stringify(excerpt(text, LINE_CHARS));
  const failures = errors.map(({ tool, target, text }) => quote(`${tool} ${target}: ${text}`));
  const since = check?.isOutdated ? " Files have changed since." : "";
  return [
    goal && `Goal: ${goal}`,
    listed("Files read", read.map(quote), chars * 0.2),
    listed("Files changed", changed.map(quote), chars * 0.3),
    listed("Changes that the user undid, not to be made again unasked", undone.map(quote), chars * 0.1),
    listed("Open errors", failures, chars * 0.25),
    check && `Last check: ${check.result}${since}`,
  ]
    .filter(Boolean)
    .join("\n");
}
