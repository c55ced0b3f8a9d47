import { readOutput, runJob, shell } from "./commands/index.ts";
import { fileTools } from "./files/index.ts";
import { requestUserInput } from "./request-user-input.ts";
import { processes, systemInfo } from "./system/index.ts";
import type { Tool } from "./tool.ts";

/** The built-in tools, in the groups that are switched on and off together. */
export const toolGroups = {
  files: fileTools,
  shell: [shell],
  outputs: [readOutput],
  jobs: [runJob],
  system: [systemInfo],
  processes: [processes],
  questions: [requestUserInput],
} satisfies Record<string, readonly Tool[]>;
