import { messageOf, TillerError, untilAborted } from "@tiller/protocol";
import { type Tool, ToolError } from "@tiller/tools";
import type { Extension } from "../../extensions/extension.ts";
import { extensionTool } from "../../extensions/extension-tool.ts";
import { readRegistration } from "../../extensions/registration.ts";
import type { Host } from "./serve.ts";

/** An extension's id is a file's name, so a rule for one never covers these tools. */
const ID = "program";
/** Stop cannot reach a call that is still being planned. */
const CHECK_WITHIN_MS = 10_000;

function callerOf(host: Host): Extension["call"] {
  return async ({ name, input, context }, { signal, silenceMs, onItem }) => {
    const silent = new AbortController();
    const silence = setTimeout(() => silent.abort(new Error(`It sent nothing for ${silenceMs / 1000} s.`)), silenceMs);
    const either = AbortSignal.any([signal, silent.signal]);
    function emit(line: unknown): void {
      if (either.aborted) return;
      silence.refresh();
      onItem(line);
    }
    try {
      const params = { name, input, ...(context as { workspace: string }) };
      return { text: await untilAborted(host.call("runTool", params, { signal: either, emit }), either) };
    } catch (error) {
      signal.throwIfAborted();
      return { failure: { message: messageOf(error), place: name, kind: either.aborted ? "silent" : "thrown" } };
    } finally {
      clearTimeout(silence);
    }
  };
}

/** The embedding program's tools, under the rules and the policy of an extension's. */
export function programTools(definitions: unknown, host: Host): Tool[] {
  const registration = readRegistration({ tool: definitions, provider: [] });
  if (typeof registration === "string")
    throw new TillerError("invalid_config", registration.replace(/(?<=^|; )tool\b/g, "tools"));
  return registration.tool.map((definition) => {
    const tool = extensionTool({ id: ID, call: callerOf(host) }, definition);
    return {
      ...tool,
      async effects(input, context) {
        const checking = host.call("checkInput", { name: tool.name, input });
        const problem = await untilAborted(checking, AbortSignal.timeout(CHECK_WITHIN_MS));
        if (problem !== null)
          throw new ToolError(`Invalid arguments for ${tool.name}: ${problem}`, "invalid_arguments");
        return tool.effects(input, context);
      },
    };
  });
}
