import { count } from "./count.ts";

export const queue = {
  label: "Waiting messages",
  when: { steer: "At the next step", after: "After this turn", idle: "Not sent" },
  steer: "Steer now",
  steerHelp: "The model sees it at its next step",
  send: "Send now",
  edit: "Edit this message",
  remove: "Remove this message",
  steered: "Sent during the turn",
} as const;

export const pause = {
  pause: "Pause",
  resume: "Resume",
  pausing: "Pausing as soon as the running request or command has ended…",
  reasons: {
    paused: "Paused. Nothing runs until you resume.",
    quit: "Tiller was closed in the middle of this turn. Nothing runs until you resume.",
    crash: "Tiller stopped unexpectedly in the middle of this turn. Nothing runs until you resume.",
    storage: "Tiller paused this turn because it cannot save its work.",
  },
} as const;

export const recovery = {
  strategies: {
    repair_arguments: "Correcting the call",
    refresh_context: "Taking a fresh look",
    switch_tool: "Switching tools",
    retry: "Trying again",
    replan: "Trying another way",
    stop: "Stopping here",
  },
  advice: "What the model was told",
} as const;

export const compaction = {
  working: (part: number, parts: number): string =>
    `Summarising earlier messages${parts > 1 ? `, part ${part} of ${parts}` : ""}…`,
  marker: (before: number, after: number): string =>
    `Context compacted from ${before.toLocaleString("en")} to ${count(after, "token")}`,
  kept: "Only the model's view is shorter. This chat keeps everything.",
  references: (n: number): string =>
    `${count(n, "older output")} ${n === 1 ? "was" : "were"} set aside for the model to read again if it needs to.`,
  summary: "Summary",
  memory: "Working memory",
  action: "Compact now",
  actionHelp: "Summarises older messages to make room.",
  busy: "A chat can be compacted between turns. During one, Tiller compacts it when it needs the room.",
  empty: "There is nothing to compact yet.",
} as const;

export const commands = {
  label: "Commands",
  compact: { hint: "[what to keep]", help: "Summarise older messages to make room" },
  verify: { help: "Run the project's checks on the latest changes" },
  accept: { help: "Have a separate agent test the latest changes" },
} as const;

export const diagnostics = {
  copy: "Copy diagnostics",
  help: "A report to attach to a bug. It holds no keys, messages or file contents, and Tiller sends it nowhere.",
  report: "Diagnostics report",
  loading: "Putting the report together…",
} as const;
