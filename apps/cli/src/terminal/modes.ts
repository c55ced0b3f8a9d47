import type { Mode } from "@tiller/protocol";

export const MODE_HELP: Record<Mode, string> = {
  "read-only": "Reads and inspects, and changes nothing",
  ask: "Asks before each edit, and each command that may change something",
  edits: "Edits this folder and runs commands in the sandbox",
  auto: "Also reads outside this folder, and deletes what undo can bring back",
};
