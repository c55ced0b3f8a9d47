import { isatty } from "node:tty";
import { MAX_MESSAGE_CHARS } from "@tiller/protocol";
import { usageError } from "../exit-status.ts";
import { readStdinText } from "../system/read-stdin.ts";

const NO_TASK = 'Say what to do, as in: tiller run --task "Fix the failing test". The task can also come from stdin.';

/** With a task in the flag, stdin is never read: it may be open and silent, or belong to a loop around us. */
export async function taskOf(flag: string | undefined): Promise<string> {
  const isPiped = flag === "-" || (flag === undefined && !isatty(0));
  const task = isPiped ? await readStdinText("the task", MAX_MESSAGE_CHARS * 4) : flag;
  if (!task?.trim()) throw usageError(NO_TASK);
  if (task.length > MAX_MESSAGE_CHARS)
    throw usageError(`The task is longer than ${MAX_MESSAGE_CHARS} characters. Put the bulk in a file, and name it.`);
  return task;
}
