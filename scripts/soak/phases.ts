import { all, type Log, turnState, waitingPrompts } from "./log.ts";

/** What the client is waiting for. The log does not show these. */
export const CLIENT_PHASES = ["start-up", "resume", "sending a message", "undo"] as const;

export const PHASES = [
  ...CLIENT_PHASES,
  "model request",
  "streamed text",
  "reads",
  "edit",
  "patch",
  "command",
  "background job",
  "MCP call",
  "sub-agents",
  "verification",
  "approval",
  "question",
  "compaction",
  "between steps",
] as const;
export type Phase = (typeof PHASES)[number];

const PHASE_OF_TOOL: Record<string, Phase> = {
  read_file: "reads",
  grep: "reads",
  find_files: "reads",
  list_dir: "reads",
  edit_file: "edit",
  write_file: "edit",
  move_path: "edit",
  delete_path: "edit",
  apply_patch: "patch",
  shell: "command",
  run_job: "background job",
  mcp__tickets__file_ticket: "MCP call",
  delegate: "sub-agents",
  request_user_input: "question",
};

/** What the runtime is doing at the end of this log. `hasText`: the client has had a piece of the reply. */
export function phaseOf(log: Log, hasText: boolean): Phase {
  if (turnState(log) !== "running") return "between steps";
  const finished = new Set(all(log, "tool.finished").map(({ callId }) => callId));
  const running = all(log, "tool.started").find(({ callId }) => !finished.has(callId));
  if (running) {
    const phase = PHASE_OF_TOOL[running.tool];
    if (!phase) throw new Error(`The soak has no phase for ${running.tool}. Add one in phases.ts.`);
    return phase;
  }
  if (waitingPrompts(log).length) return "approval";
  if (all(log, "verification.started", "verification.finished").at(-1)?.type === "verification.started")
    return "verification";
  const last = all(log, "step.started", "message.completed", "context.summarizing", "context.compacted").at(-1)?.type;
  if (last === "step.started") return hasText ? "streamed text" : "model request";
  return last === "context.summarizing" ? "compaction" : "between steps";
}
