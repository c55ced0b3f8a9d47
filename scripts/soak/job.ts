import { setTimeout as sleep } from "node:timers/promises";
import { callsAll, type Reply, says, stallsAfter, withText } from "../../packages/testkit/src/index.ts";

export type Call = [tool: string, args: Record<string, unknown>];

/**
 * One reply of the model. No step may need an earlier one to have worked, because a kill leaves a call half done.
 * A call that writes a word like `once-name` into a file is checked for doing so at most once, and only when started.
 */
export interface Step {
  /** With none, the reply ends its turn. */
  calls?: Call[];
  mayFail?: boolean;
  /** The reply hangs for this long in the middle of its text. */
  stallMs?: number;
}

export const TASK = "Tidy this folder.";
/** The user sends these while the first approval waits. */
export const LATER_MESSAGES = [
  { text: "Keep the notes short.", steer: true },
  { text: "Then clear up.", steer: false },
];
export const SETTINGS = { CONTEXT_WINDOW_TOKENS: "8192" };

const PARTS = Array.from({ length: 20 }, (_, index) => `parts/${index}.txt`);
const STALL_MS = 40;
/** Replies are long, so that shortening tool outputs is not enough and a summary is needed. */
const FILLER = "I am going through the folder, one thing after another. ".repeat(24);

// It leaves a child and, in a session of its own, a grandchild. Left alone, they outlast the search for strays.
const WORKER = `
const { appendFileSync, mkdirSync, writeFileSync } = require("node:fs");
const [role, word, marker] = process.argv.slice(2);
const start = (next, detached) =>
  require("node:child_process").spawn(process.execPath, [__filename, next, word, marker], { detached, stdio: "ignore" });
setTimeout(() => process.exit(), 60000);
if (role === "child") start("grandchild", true);
else if (role !== "grandchild") {
  appendFileSync("effects.log", word + "\\n");
  start("child", false);
  console.log("ready");
  if (role === "job") setInterval(() => appendFileSync("job.log", "tick\\n"), 50);
  else setTimeout(() => {
    mkdirSync("out", { recursive: true });
    writeFileSync("out/" + word + ".txt", "done");
    process.exit();
  }, 200);
}`;

/** The check writes this file, so it marks each copy that the check ran on. */
export const CHECK_TRACE = "check-was-here";

const TEST = `
const { test } = require("node:test");
test("one and one", () => {
  require("node:fs").writeFileSync("${CHECK_TRACE}", "");
  require("node:child_process").spawn(process.execPath, ["worker.cjs", "grandchild"], { stdio: "ignore" }).unref();
  require("node:assert").equal(require("./sum.cjs")(1, 1), 2);
});`;

const QUESTIONS = ["Question A: what do the notes say?", "Question B: what is in the draft?"];
/** What the sub-agents answer. */
export const FINDINGS = ["Finding A is at `notes.txt:1`.", "Finding B is at `notes.txt:1`."];

export const FILES: Record<string, string> = {
  "worker.cjs": WORKER,
  "sum.cjs": "module.exports = (a, b) => a + b;\n",
  "sum.test.cjs": TEST,
  "effects.log": "",
  "notes.txt": "Notes\r\nEND\r\n",
  "long.txt": "A line that takes up room in the window.\n".repeat(60),
  "old/a.txt": "a\n",
  "old/deep/b.txt": "b\n",
  "draft.txt": "draft\n",
  "spare.txt": "spare\n",
  ...Object.fromEntries(PARTS.map((path) => [path, "END\n"])),
};

/** `marker` goes on every command line, where the search for strays finds it. */
export function stepsOf(marker: string): Step[] {
  const worker = (role: string, name: string): string => `node worker.cjs ${role} once-${name} ${marker}`;
  const command = (name: string, access?: string): Call => ["shell", { command: worker("command", name), access }];
  // Its old text is still there afterwards, so a second run would succeed and show.
  const edit = (name: string): Call => [
    "edit_file",
    { path: "notes.txt", old_string: "END", new_string: `once-${name}\nEND` },
  ];
  const editCode: Call = ["edit_file", { path: "sum.cjs", old_string: "a + b;", new_string: "a + b; // once-code" }];
  const reads = (path: string): Call[] => [
    ["read_file", { path }],
    ["grep", { pattern: "Notes" }],
    ["find_files", { pattern: "*.log" }],
    ["list_dir", { path: "parts" }],
  ];
  const updates = PARTS.map((path, index) => `*** Update File: ${path}\n@@\n+once-part${index}\n END\n`).join("");
  const patch = `*** Begin Patch\n${updates}*** Add File: new/added.txt\n+once-added\n*** Delete File: spare.txt\n*** End Patch`;
  return [
    { calls: reads("notes.txt") },
    { calls: [edit("first"), edit("second"), ["write_file", { path: "made/file.txt", content: "once-written\n" }]] },
    { calls: [command("sandboxed")] },
    { calls: [command("host", "host")] },
    { calls: [["mcp__tickets__file_ticket", { title: "once-ticket" }]] },
    { calls: [["delegate", { tasks: QUESTIONS }]] },
    { calls: [["read_file", { path: "missing.txt" }]], mayFail: true },
    { calls: [["apply_patch", { patch }]] },
    { calls: [["request_user_input", { question: "Go on?", options: ["Yes", "No"] }]] },
    { calls: [["run_job", { action: "start", command: worker("job", "job"), until: "ready" }]] },
    // Long enough for the partial answer to be saved.
    { calls: reads("long.txt"), stallMs: 600 },
    { calls: [edit("beside"), command("beside-job"), editCode] },
    // After a kill there is no job to stop.
    { calls: [["run_job", { action: "stop", id: 1 }]], mayFail: true },
    {},
    {
      calls: [
        ["move_path", { from: "draft.txt", to: "final/draft.txt" }],
        ["delete_path", { path: "old" }],
        edit("last"),
      ],
    },
    { calls: [command("later", "host")] },
    {},
  ];
}

/** The number of the last step that the text shows to be done, or 0. */
export function lastStepIn(text: string): number {
  return Math.max(0, ...[...text.matchAll(/\[step (\d+)\]/g)].map(([, number]) => Number(number)));
}

/** The second takes longer, so that a kill can find one finished and the other not. */
function subagentReply(messages: string, index: number): Reply {
  const reply = messages.includes('"role":"tool"')
    ? says(FINDINGS[index] ?? "")
    : withText(callsAll(["read_file", { path: "notes.txt" }]), "I will read the notes.");
  return stallsAfter(reply, 3, sleep(STALL_MS * (1 + 2 * index)));
}

/** Depends on the request alone, as a kill makes Tiller send one again. A request without tools asks for a summary. */
export function replyTo(request: { messages: unknown; tools?: unknown }, steps: readonly Step[]): Reply {
  const messages = JSON.stringify(request.messages);
  const done = lastStepIn(messages);
  const asked = QUESTIONS.findIndex((question) => messages.includes(question));
  if (!done && asked >= 0) return subagentReply(messages, asked);
  if (!request.tools) return stallsAfter(says(`The work has come as far as [step ${done}].`), 3, sleep(STALL_MS));
  const step = steps[done];
  if (!step) throw new Error(`Tiller asked for more after the last step, ${done}.`);
  const text = [`[step ${done + 1}] `, FILLER, "That ", "is ", "all."];
  const reply = step.calls ? withText(callsAll(...step.calls), text) : says(text);
  return stallsAfter(reply, 3, sleep(step.stallMs ?? STALL_MS));
}
