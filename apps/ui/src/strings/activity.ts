import { count } from "./count.ts";

const times = (n: number): string => (n === 1 ? "once" : `${n} times`);

/** For each kind of call: its card's verb, the line while it runs, and its part of the summary. */
const kinds = {
  read: { verb: "Read", doing: "Reading", done: (n: number): string => `read ${count(n, "file")}` },
  image: { verb: "View image", doing: "Viewing", done: (n: number): string => `viewed ${count(n, "image")}` },
  list: { verb: "List", doing: "Listing", done: (n: number): string => `listed ${count(n, "folder")}` },
  search: { verb: "Search", doing: "Searching for", done: (n: number): string => `searched ${times(n)}` },
  find: { verb: "Find files", doing: "Looking for", done: (): string => "looked for files" },
  edit: { verb: "Edit", doing: "Editing", done: (n: number): string => `edited ${count(n, "file")}` },
  create: { verb: "Create", doing: "Creating", done: (n: number): string => `created ${count(n, "file")}` },
  patch: { verb: "Patch", doing: "Patching", done: (n: number): string => `patched ${count(n, "file")}` },
  move: { verb: "Move", doing: "Moving", done: (n: number): string => `moved ${count(n, "item")}` },
  delete: { verb: "Delete", doing: "Deleting", done: (n: number): string => `deleted ${count(n, "item")}` },
  command: { verb: "Run", doing: "Running", done: (n: number): string => `ran ${count(n, "command")}` },
  startJob: { verb: "Start job", doing: "Starting", done: (n: number): string => `started ${count(n, "job")}` },
  listJobs: { verb: "List jobs", doing: "Listing jobs", done: (): string => "listed the jobs" },
  readJob: { verb: "Read job", doing: "Reading job", done: (n: number): string => `checked on ${count(n, "job")}` },
  waitJob: {
    verb: "Wait for job",
    doing: "Waiting for job",
    done: (n: number): string => `waited for ${count(n, "job")}`,
  },
  stopJob: { verb: "Stop job", doing: "Stopping job", done: (n: number): string => `stopped ${count(n, "job")}` },
  output: { verb: "Read saved output", doing: "Reading saved output", done: (): string => "read saved output" },
  system: { verb: "Check the system", doing: "Checking the system", done: (): string => "checked the system" },
  processes: { verb: "List processes", doing: "Listing processes", done: (): string => "listed processes" },
  stop: {
    verb: "Stop process",
    doing: "Stopping",
    done: (n: number): string => (n === 1 ? "stopped 1 process" : `stopped ${n} processes`),
  },
  question: { verb: "Ask", doing: "Asking", done: (n: number): string => `asked ${count(n, "question")}` },
  delegate: { verb: "Investigate", doing: "Investigating", done: (): string => "investigated with sub-agents" },
  other: { verb: "Use", doing: "Using", done: (n: number): string => `used ${count(n, "tool")}` },
} as const;

export const activity = {
  kinds,
  notDone: {
    queued: (n: number): string => `${count(n, "action")} queued`,
    waiting: (n: number): string => `${count(n, "action")} waiting for approval`,
    asking: (): string => "waiting for your answer",
    running: (n: number): string => `${count(n, "action")} running`,
    error: (n: number): string => `${count(n, "action")} failed`,
    denied: (n: number): string => `${count(n, "action")} denied`,
    cancelled: (n: number): string => `${count(n, "action")} stopped`,
    unknown: (n: number): string => `${count(n, "action")} with an unknown outcome`,
  },
  state: {
    queued: "Queued",
    waiting: "Needs approval",
    asking: "Needs your answer",
    running: "Running",
    error: "Failed",
    denied: "Denied",
    cancelled: "Stopped",
    unknown: "Outcome unknown",
  },
  exitCode: (code: number): string => `exit ${code}`,
  duration: (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`),
  note: (note: string): string => `Your note: ${note}`,
  output: "Output",
} as const;
