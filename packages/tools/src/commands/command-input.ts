import { ACCESS_LEVELS } from "@tiller/protocol";
import * as z from "zod";

export const MAX_TIMEOUT_SECONDS = 600;
const MAX_COMMAND_CHARS = 200_000;

export const Command = z
  .string()
  .refine((text) => text.trim() !== "", "must not be empty")
  .refine((text) => !text.includes("\0"), "must not hold a NUL character")
  .refine(
    (text) => text.length <= MAX_COMMAND_CHARS,
    `is longer than ${MAX_COMMAND_CHARS} characters; write it to a script and run that`,
  );

// A refinement costs no tokens in the schema.
export const Seconds = z
  .number()
  .refine((seconds) => seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS, `must be seconds, up to ${MAX_TIMEOUT_SECONDS}`);

export const Access = z.enum(ACCESS_LEVELS);

export const COMMAND_ALIASES = {
  cmd: "command",
  script: "command",
  timeout: "timeout_s",
  timeout_seconds: "timeout_s",
  timeout_sec: "timeout_s",
};

const FOLDER_ARGUMENTS = ["cwd", "workdir", "working_directory", "working_dir", "directory", "dir"];

/** Unknown arguments are dropped, but dropping a folder would run the command in the wrong place. */
export function refusingFolders<Output>(schema: z.ZodType<Output>): z.ZodType<Output> {
  return z.preprocess((value, context) => {
    for (const [name, folder] of Object.entries(value ?? {})) {
      if (!FOLDER_ARGUMENTS.includes(name) || ["", ".", "./"].includes(folder)) continue;
      context.addIssue({
        code: "custom",
        path: [name],
        message: "commands start in the workspace; use cd in the command",
      });
    }
    return value;
  }, schema);
}
