import { resolve } from "node:path";
import { withoutSecrets } from "@tiller/shell/secret-variables";
import type { Tiller, TillerOptions, Turn, TurnOptions } from "../api.ts";
import type { Start, TurnRequest } from "../calls.ts";
import { TillerError } from "../tiller-error.ts";
import { callbackHandlers } from "./callbacks.ts";
import { RuntimeProcess } from "./runtime-process.ts";
import { describeTool, toolHandlers } from "./tools.ts";
import { startTurn } from "./turn.ts";

/** Checks what cannot cross to the runtime, which checks the rest. */
function startOf(options: TillerOptions): Start {
  const {
    workspace,
    dataFolder,
    model,
    mode,
    instructions,
    settings,
    tools = [],
    onApproval,
    onQuestion,
    env,
    ...unknown
  } = options ?? {};
  function demand(holds: boolean, message: string): void {
    if (!holds) throw new TillerError("invalid_config", message);
  }
  for (const name of Object.keys(unknown)) demand(false, `There is no option named ${name}.`);
  for (const [name, path] of Object.entries({ workspace, dataFolder }))
    demand(typeof path === "string" && path !== "", `${name} must be the path of a folder.`);
  for (const [name, callback] of Object.entries({ onApproval, onQuestion }))
    demand(callback === undefined || typeof callback === "function", `${name} must be a function.`);
  demand(Array.isArray(tools), "tools must be an array.");
  return {
    model,
    mode,
    instructions,
    settings,
    workspace: resolve(workspace),
    dataFolder: resolve(dataFolder),
    tools: tools.map(describeTool),
    answers: { approvals: Boolean(onApproval), questions: Boolean(onQuestion) },
    isEnvInherited: !env,
  };
}

export async function openTiller(options: TillerOptions): Promise<Tiller> {
  const start = startOf(options);
  // The program's loaders and its debugger's port are not for the runtime.
  const { NODE_OPTIONS: _, WATCH_REPORT_DEPENDENCIES: __, ...env } = options.env ?? withoutSecrets(process.env);
  const thrownIn = new Map<string, unknown>();
  const runtime = new RuntimeProcess(env, {
    ...toolHandlers(options.tools ?? []),
    ...callbackHandlers(options, (turnId, error) => thrownIn.set(turnId, error)),
  });
  const close = (): Promise<void> => runtime.close();
  try {
    const { notices } = await runtime.call("start", start);
    for (const notice of notices) process.emitWarning(notice, "TillerWarning");
  } catch (error) {
    await close();
    throw error;
  }

  function turn(method: "run" | "resume", { signal, ...request }: TurnRequest & TurnOptions): Turn {
    return startTurn(async (io) => {
      const result = await runtime.call(method, request, io);
      const thrown = thrownIn.get(result.turnId);
      if (thrownIn.delete(result.turnId)) throw thrown;
      return result;
    }, signal);
  }
  return {
    run: (task, given) => turn("run", { ...given, task }),
    resume: (chat, given) => turn("resume", { ...given, chat }),
    changes: (chat, given) => runtime.call("changes", { ...given, chat }),
    undo: (chat, given) => runtime.call("undo", { ...given, chat }),
    close,
    [Symbol.asyncDispose]: close,
  };
}
