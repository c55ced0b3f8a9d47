import { type Command, text, toggle } from "./command.ts";
import { CHAT_FLAGS, MODEL_FLAGS } from "./shared-flags.ts";

const allow = text("host", "Where no sandbox works, run the commands outside it");
const ON_PATHS = { usage: "--chat NAME [PATH...]", takesOperands: true };

export const CHANGE_COMMANDS = {
  changes: {
    usage: "--chat NAME",
    about: "List the files that a chat changed",
    flags: { turn: text("N", "Only in this turn"), diff: toggle("Show the diffs"), ...CHAT_FLAGS },
    examples: ["tiller changes --chat fix", "tiller changes --chat fix --turn 2 --diff"],
  },
  undo: {
    ...ON_PATHS,
    about: "Undo the last turn that changed files, and keep your own work",
    flags: {
      turn: text("N", "This turn instead"),
      "back-to": text("N", "This turn and all later ones"),
      yes: toggle("Also undo uncertain changes, which may be your own"),
      ...CHAT_FLAGS,
    },
    examples: ["tiller undo --chat fix", "tiller undo --chat fix --turn 2 src/a.ts"],
  },
  redo: {
    ...ON_PATHS,
    about: "Take back the last undo",
    flags: { turn: text("N", "The undo of this turn instead"), ...CHAT_FLAGS },
    examples: ["tiller redo --chat fix"],
  },
  commit: {
    ...ON_PATHS,
    about: "Commit the chat's files to git, and no others",
    flags: {
      message: text("TEXT", "The message (default: one made from your requests)"),
      branch: text("NAME", "On this new branch"),
      ...CHAT_FLAGS,
    },
    examples: ['tiller commit --chat fix --branch fix-login --message "Fix the login form"'],
  },
  verify: {
    usage: "--chat NAME",
    about: "Run the project's checks on the chat's latest changes",
    flags: { allow, ...CHAT_FLAGS },
    examples: ["tiller verify --chat fix"],
  },
  accept: {
    usage: "--chat NAME",
    about: "Have another agent test the latest changes against the request",
    flags: {
      tests: toggle("Print the tests that it wrote, instead"),
      keep: toggle("Copy those tests into the workspace, instead"),
      allow,
      ...CHAT_FLAGS,
      ...MODEL_FLAGS,
    },
    examples: ["tiller accept --chat fix", "tiller accept --chat fix --keep"],
  },
} satisfies Record<string, Command>;
