import { readOutput, runJob, shell } from "./commands/index.ts";
import { fileTools, readingTools } from "./files/index.ts";
import { requestUserInput } from "./request-user-input.ts";
import { processes, systemInfo } from "./system/index.ts";
import type { Tool } from "./tool.ts";

/** The built-in tools, in the groups that are switched on and off together. */
export const toolGroups = {
  files: fileTools,
  /** The part of `files` that changes nothing. */
  reading: readingTools,
  shell: [shell],
  outputs: [readOutput],
  jobs: [runJob],
  system: [systemInfo],
  processes: [processes],
  questions: [requestUserInput],
} satisfies Record<string, readonly Tool[]>;
