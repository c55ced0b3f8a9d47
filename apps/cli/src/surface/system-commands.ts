import { type Command, text, toggle } from "./command.ts";
import { chatFlag, HOST_FLAGS, IN_WORKSPACE, REPORT_FLAGS } from "./shared-flags.ts";

export const SYSTEM_COMMANDS = {
  serve: {
    about: "Serve the interface for a browser, and the HTTP API",
    flags: {
      port: { ...text("N", "The port on 127.0.0.1 (default: 0, any free one)"), default: "0" },
      json: toggle('Print {"url", "token"} on one line'),
    },
    examples: ["tiller serve --port 4000"],
  },
  doctor: {
    about: "Check the settings and the sandbox, and say how to mend them",
    flags: {
      report: toggle("Print a report to attach to a bug, with keys masked"),
      chat: chatFlag("Add this chat to the report"),
      ...REPORT_FLAGS,
    },
    examples: ["tiller doctor", "tiller doctor --report --chat fix"],
  },
  replay: {
    usage: "FILE",
    about: "Show a run log, without a model and without running anything",
    takesOperands: true,
    flags: {
      chat: chatFlag("That of this chat's latest turn, in place of FILE"),
      step: text("N", "Print the request of this step"),
      json: toggle("Print one event a line"),
      ...HOST_FLAGS,
    },
    examples: ["tiller replay run.jsonl", "tiller replay --chat fix --step 3"],
  },
  rules: {
    about: "List the saved permission rules, or change them",
    flags: {
      remove: text("ID", "Remove one"),
      deny: text('"WORDS"', "Refuse commands that have these words, in this order"),
      workspace: text("DIR", "The folder of --deny (default: this one)"),
      ...REPORT_FLAGS,
    },
    examples: ["tiller rules", 'tiller rules --deny "git push"'],
  },
  trust: {
    about: "Let git inspect this folder outside the sandbox",
    flags: { revoke: toggle("Take the trust back"), ...IN_WORKSPACE, ...REPORT_FLAGS },
    examples: ["tiller trust"],
  },
} satisfies Record<string, Command>;
