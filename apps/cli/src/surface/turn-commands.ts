import { type Command, several, text, toggle } from "./command.ts";
import {
  CHAT_FLAGS,
  chatFlag,
  HOST_FLAGS,
  MODEL_FLAGS,
  OPENING_FLAGS,
  SETTING_FLAGS,
  TURN_FLAGS,
} from "./shared-flags.ts";

const chat = chatFlag("Create or continue the chat of this name");
const json = toggle("Print one event a line");
const output = text("FILE", "Write the turn's run log to this new file too");

export const TURN_COMMANDS = {
  "": {
    about: "Chat in the terminal",
    flags: {
      chat,
      continue: { ...toggle("Open this folder's latest chat"), short: "c" },
      attach: several("FILE", "Send an image, text file, PDF, DOCX or XLSX with the first message (up to 10 times)"),
      ui: text("STYLE", "concise (default), or detailed: each step's phase, latency and tokens"),
      ...OPENING_FLAGS,
      ...TURN_FLAGS,
      ...HOST_FLAGS,
    },
    examples: ["tiller", "tiller --chat fix --mode edits"],
  },
  run: {
    usage: "--task TEXT",
    about: "Do one task: the answer goes to stdout, and progress to stderr",
    flags: {
      task: text("TEXT", "What to do. Without it, or with -, the task is read from stdin"),
      attach: several("FILE", "Send an image, text file, PDF, DOCX or XLSX too; - is stdin (up to 10 times)"),
      chat,
      ...OPENING_FLAGS,
      copy: toggle("Work on a fresh copy of the workspace, and print where it is"),
      ...TURN_FLAGS,
      output,
      json,
      ...HOST_FLAGS,
    },
    examples: [
      'tiller run --task "Fix the failing test" --mode edits',
      'tiller run --task "Why is the disk full?" --base-url http://localhost:1234/v1 --model qwen3',
      'git diff | tiller run --task "Review this" --attach - --mode read-only',
      "cat task.md | tiller run --copy --yes --protect tests --output run.jsonl",
    ],
  },
  resume: {
    usage: "--chat NAME",
    about: "Go on with a turn that was interrupted, or that a limit or an error ended",
    flags: { chat: CHAT_FLAGS.chat, ...TURN_FLAGS, output, json, ...HOST_FLAGS },
    examples: ["tiller resume --chat fix --yes --max-steps 40"],
  },
  compact: {
    usage: "--chat NAME",
    about: "Summarise a chat's older messages to make room",
    flags: { focus: text("TEXT", "What the summary must keep"), ...CHAT_FLAGS, ...MODEL_FLAGS },
    examples: ['tiller compact --chat fix --focus "the failing test"'],
  },
  acp: {
    about: "Speak the Agent Client Protocol on stdin and stdout, for an editor",
    flags: { ...SETTING_FLAGS, ...HOST_FLAGS },
    examples: ["tiller acp --profile local"],
  },
} satisfies Record<string, Command>;
