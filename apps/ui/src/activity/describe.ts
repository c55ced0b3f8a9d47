import type { Call, Subagent } from "@tiller/client";
import type { Effect } from "@tiller/protocol";
import { listOf, strings } from "../strings.ts";

export type CallKind = keyof typeof strings.activity.kinds;

export interface CallDescription {
  kind: CallKind;
  /** The paths, pattern or command. */
  subject: string;
}

/** Each tool's kind, and the arguments that may name its subject. */
const TOOLS = new Map<string, [CallKind, ...string[]]>([
  ["read_file", ["read", "path"]],
  ["list_dir", ["list", "path"]],
  ["grep", ["search", "pattern"]],
  ["find_files", ["find", "pattern"]],
  ["edit_file", ["edit", "path"]],
  ["write_file", ["edit", "path"]],
  ["apply_patch", ["patch"]],
  ["move_path", ["move", "from"]],
  ["delete_path", ["delete", "path"]],
  ["shell", ["command", "command"]],
  ["run_job", ["startJob", "command", "id"]],
  ["read_output", ["output", "pattern"]],
  ["system_info", ["system"]],
  ["processes", ["processes", "name", "port", "pid"]],
  ["request_user_input", ["question", "question"]],
  ["delegate", ["delegate"]],
  ["web_search", ["webSearch"]],
  ["web_fetch", ["fetch", "url"]],
  ["use_skill", ["skill", "name"]],
  ["search_tools", ["findTools", "query"]],
  ["write_test", ["create"]],
  ["run_tests", ["command"]],
]);

const ACTIONS = new Map<string, CallKind>([
  ["run_job list", "listJobs"],
  ["run_job read", "readJob"],
  ["run_job wait", "waitJob"],
  ["run_job stop", "stopJob"],
  ["processes stop", "stop"],
]);

/** Two edits of one file are one file edited, but two runs of one command are two. */
const COUNTED_BY_CALL: readonly CallKind[] = [
  "command",
  "startJob",
  "search",
  "find",
  "stop",
  "question",
  "webSearch",
  "click",
  "select",
  "other",
];

function argumentsOf(call: Call): Record<string, unknown> {
  try {
    return JSON.parse(call.arguments) ?? {};
  } catch {
    return {};
  }
}

function subjectOf(effect: Effect): string {
  if (effect.kind === "command") return effect.command;
  if (effect.kind === "stop") return effect.name;
  if (effect.kind === "question") return effect.question;
  if (effect.kind === "search") return listOf(effect.queries);
  if (effect.kind === "fetch") return effect.url;
  if (effect.kind === "browse") return effect.element ?? effect.url;
  if (effect.kind === "external") return `${effect.server}: ${effect.tool}`;
  return effect.kind === "move" ? `${effect.path} → ${effect.to.path}` : effect.path;
}

/** "Reading src/a.ts", for a sub-agent's call. */
export function describeStep({ tool, target }: Subagent["calls"][number]): string {
  const [kind] = TOOLS.get(tool) ?? ["other"];
  return `${strings.activity.kinds[kind].doing} ${kind === "other" ? tool : target}`;
}

export function describeCall(call: Call): CallDescription {
  const [effect] = call.effects;
  if (effect?.kind === "browse") return { kind: effect.action, subject: subjectOf(effect) };
  if (effect?.kind === "external") return { kind: "external", subject: subjectOf(effect) };
  const [usual, ...names] = TOOLS.get(call.tool) ?? ["other"];
  if (usual === "other") return { kind: usual, subject: call.tool };
  const given = argumentsOf(call);
  const kind = ACTIONS.get(`${call.tool} ${typeof given.action === "string" && given.action}`) ?? usual;
  if (!effect || kind === "search" || kind === "find" || kind === "skill") {
    const value = names.map((name) => given[name]).find((value) => ["string", "number"].includes(typeof value));
    return { kind, subject: String(value ?? "") };
  }
  if (kind === "fetch" && call.effects.some(({ kind }) => kind === "write"))
    return { kind: "download", subject: call.effects.map(subjectOf).join(" → ") };
  const subject = listOf(call.effects.map(subjectOf));
  if (kind === "edit" && effect.kind === "write" && effect.beforeHash === null) return { kind: "create", subject };
  return { kind: kind === "read" && call.images?.length ? "image" : kind, subject };
}

/** A patch that renames and edits a file has two effects on it. */
export function filesOf(effects: readonly Effect[]): string[] {
  const moves = effects.filter((effect) => effect.kind === "move");
  const paths = effects.flatMap((effect) => ("path" in effect ? [effect.path] : []));
  return [...new Set(paths.map((path) => moves.find((move) => move.path === path)?.to.path ?? path))];
}

/** "Read 4 files, ran 2 commands, 1 action denied". Only what succeeded is said to be done. */
export function summarize(calls: readonly Call[]): string {
  const done = new Map<CallKind, Set<string>>();
  const notDone = new Map<Exclude<Call["state"], "ok">, number>();
  for (const call of calls) {
    if (call.state !== "ok") {
      notDone.set(call.state, (notDone.get(call.state) ?? 0) + 1);
      continue;
    }
    const { kind, subject } = describeCall(call);
    const counted = done.get(kind) ?? new Set<string>();
    if (kind === "patch") for (const path of filesOf(call.effects)) counted.add(path);
    else if (call.effects[0]?.kind === "external") counted.add(call.effects[0].server);
    else counted.add(COUNTED_BY_CALL.includes(kind) ? call.id : subject);
    done.set(kind, counted);
  }
  const sentence = listOf([
    ...[...done].map(([kind, subjects]) => strings.activity.kinds[kind].done(subjects.size, [...subjects])),
    ...[...notDone].map(([state, count]) => strings.activity.notDone[state](count)),
  ]);
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
