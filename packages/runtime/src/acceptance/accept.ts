import type { Task } from "@tiller/agent";
import type { TurnScope } from "../services.ts";

/** Decides whether acceptance is due, runs or offers it, and commits its events. `asked`: the user has started it. */
export async function accept(
  _scope: TurnScope,
  _task: Task,
  _options: { asked: boolean },
  _signal: AbortSignal,
): Promise<void> {}
