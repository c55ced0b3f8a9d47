import type { Acceptance, Evidence } from "@tiller/protocol";
import { count } from "./count.ts";

const MAX_NAMED = 20;

const time = (seconds: number): string => (seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`);

export const evidence = {
  label: "Checks",
  verdicts: {
    passed: "Checks passed",
    failed: "Checks failed",
    unverified: "Not verified",
    not_applicable: "Nothing to check",
  },
  skipped: "Checks skipped",
  running: "Running the checks",
  preparing: "Making a copy of the workspace…",
  place: (index: number, total: number): string => `Check ${index} of ${total}`,
  phases: {
    now: "with the changes",
    before: "on the files as they were before, to compare",
    again: "once more, to spot flaky tests",
  },
  inFolder: (folder: string): string => `in ${folder}`,
  skip: "Skip",
  unsandboxed: "Unsandboxed",
  unsandboxedHelp: "These checks ran outside the sandbox, as you approved.",
  stale: "Out of date",
  staleHelp: "Files have changed since, so this may no longer hold.",
  runAgain: "Run again",
  rounds: { sentBack: "sent back to the agent", superseded: "in an earlier round" },
  round: (title: string, round: string, headline: string): string => `${title}, ${round}: ${headline}`,
  outcomes: { passed: "Passed", failed: "Failed", unverified: "Not verified", empty: "Nothing to check" },
  passed: (n: number): string => `${n.toLocaleString("en")} passed`,
  findings: {
    newFailures: { title: "New failures", short: "new" },
    lost: { title: "Removed or skipped", short: "lost" },
    flaky: { title: "Flaky: failed, then passed", short: "flaky" },
    fixed: { title: "Fixed", short: "fixed" },
    oldFailures: { title: "Already failing before", short: "old" },
  },
  output: (exitCode: number): string => `Output, exit ${exitCode}`,
  times: (n: number): string => `${n} times`,
  more: (n: number): string => `and ${n.toLocaleString("en")} more`,
  slow: (seconds: number | undefined): string =>
    seconds ? `These take about ${time(seconds)}, so they wait for you.` : "These are slow, so they wait for you.",
  runSlow: "Run them",
  host: "Run these outside the sandbox?",
  hostHelp:
    "They run the project's code, with the agent's changes, on a temporary copy. Nothing confines them: they can reach all your files and the network.",
  runOnHost: "Run outside the sandbox",
  notSeen: "The agent has not seen this result.",
  sendToAgent: "Send to the agent",
  fixRequest: ({ checks }: Evidence): string =>
    [
      "These checks fail after your changes. Find the cause and fix it.",
      ...checks
        .filter(({ outcome }) => outcome === "failed")
        .map(({ command, project, newFailures }) =>
          [
            project ? `${command} (in ${project})` : command,
            ...newFailures.first.slice(0, MAX_NAMED).map(({ id }) => `- ${id}`),
          ].join("\n"),
        ),
    ].join("\n\n"),
  busy: "Checks can be run between turns. A turn that changes code runs them by itself.",
  empty: "There is nothing to check yet.",
} as const;

export const acceptance = {
  label: "Acceptance",
  statuses: {
    passed: "Acceptance passed",
    failed: "Acceptance failed",
    inconclusive: "Acceptance inconclusive",
    skipped: "Acceptance skipped",
  },
  offered: "Independent acceptance",
  offerHelp: "A separate agent tests the change against your request.",
  run: "Run acceptance",
  running: "A separate agent is testing the change",
  host: "Let the tester work outside the sandbox?",
  hostHelp:
    "It runs commands of its own choosing on a temporary copy, without asking you about each. They can reach all your files and the network.",
  runOnHost: "Test outside the sandbox",
  starting: "Reading your request and the diff…",
  requirements: { passed: "Met", failed: "Not met", untested: "Not tested" },
  cited: "Shown by",
  wrote: (n: number): string => `It wrote ${count(n, "test file")}, in its own copy.`,
  readTests: "Read the tests",
  fixRequest: ({ requirements }: Acceptance): string =>
    [
      "Independent acceptance found that these requirements are not met. Find the cause and fix it.",
      ...requirements.filter(({ status }) => status === "failed").map(({ text, note }) => `- ${text} (${note})`),
    ].join("\n"),
  tests: {
    title: "Acceptance tests",
    help: "Keeping a file copies it into your folder. Undo takes it out again.",
    loading: "Loading the tests…",
    keep: "Keep",
    keepAll: "Keep all",
    kept: "Kept",
    exists: "A file with this name is in your folder",
  },
} as const;

export const subagents = {
  starting: "Starting…",
  spent: (steps: number, tokens: number): string => `${count(steps, "step")} · ${count(tokens, "token")}`,
  statuses: { completed: "Done", failed: "Failed", cancelled: "Stopped", limit: "Out of steps" },
} as const;

export const options = {
  label: "Acceptance and sub-agents",
  acceptance: {
    title: "Independent acceptance",
    choices: {
      auto: {
        name: "For larger changes",
        help: "A separate agent tests them. With a local model, it is only offered.",
      },
      always: { name: "Always", help: "After every change to code." },
      off: { name: "Off", help: "The project's own checks still run." },
    },
  },
  subagents: {
    title: "Sub-agents",
    choices: {
      smart: { name: "When useful", help: "The model may send up to three to read and search." },
      on: { name: "Preferred", help: "The model is asked to hand investigations to them." },
      off: { name: "Off", help: "The main agent does all the reading." },
    },
  },
} as const;

export const memory = {
  recalled: (n: number): string => `Recalled ${count(n, "lesson")}`,
  learned: (n: number): string => `Learned ${count(n, "lesson")}`,
  manage: "Manage memory",
  disputed: "Contradicted",
  help: "Lessons from work that passed independent acceptance. A few that fit are recalled for a new task in the same folder, as reference and never as instructions.",
  shared: "They are kept in your team's PostgreSQL, so an edit or a deletion is for everyone.",
  search: "Search lessons",
  loading: "Loading the lessons…",
  empty: "No lessons yet",
  emptyHelp:
    "Tiller learns when a change passes acceptance. That runs by itself for larger changes, or type /accept after any.",
  pending: (n: number): string => `Tiller has yet to learn from ${count(n, "accepted turn")}.`,
  edited: "(edited)",
  noMatch: "No lesson matches. Try other words.",
  contradicts: "Another lesson says otherwise. Edit or delete the one that is wrong.",
  source: (summary: string, at: string): string =>
    `${new Date(at).toLocaleDateString("en", { dateStyle: "medium" })} · ${summary}`,
  openChat: "Open its chat",
  lesson: "Lesson",
  edit: "Edit this lesson",
  save: "Save",
  delete: "Delete this lesson",
  confirm: "Delete it for good?",
  confirmDelete: "Delete",
} as const;
