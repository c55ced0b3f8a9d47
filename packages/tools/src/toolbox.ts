import type { PreparedCall, Toolbox, ToolResult, ToolSpec } from "@tiller/agent";
import type { Effect, ToolCall } from "@tiller/protocol";
import { explainFileError, FileError } from "@tiller/workspace";
import * as z from "zod";
import { mendName } from "./calls/mend-name.ts";
import { readArguments } from "./calls/read-arguments.ts";
import { requestUserInput } from "./request-user-input.ts";
import type { Tool, ToolContext } from "./tool.ts";
import { failureOf } from "./tool-error.ts";
import { reachOf, withUndoCover } from "./undo.ts";

function describeTool({ name, description, input, parameters: given }: Tool): ToolSpec {
  if (given) return { name, description, parameters: given };
  const { $schema: _, ...parameters } = z.toJSONSchema(input, {
    io: "input",
    override({ jsonSchema }) {
      // zod states the range of a safe integer, which would cost tokens in every request.
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  return { name, description, parameters };
}

function invalid(tool: Tool, problem: string): ToolResult {
  const schema = JSON.stringify(describeTool(tool).parameters);
  const output = `Invalid arguments for ${tool.name}: ${problem}. Call it again with arguments that fit ${schema}`;
  return { status: "error", errorKind: "invalid_arguments", output };
}

async function bind(tool: Tool, input: unknown, effects: Effect[], context: ToolContext): Promise<PreparedCall> {
  const { tracking } = context;
  const covered = await Promise.all(effects.map((effect) => withUndoCover(effect, tracking)));
  const reach = reachOf(covered);
  return {
    effects: covered,
    async run(io) {
      try {
        const run = (): ReturnType<Tool["run"]> => tool.run(input, { ...context, ...io, effects });
        const result = await (reach.paths.length ? tracking.track(reach, io.signal, run) : run());
        return typeof result === "string" ? { status: "ok", output: result } : result;
      } catch (error) {
        if (io.signal.aborted) return { status: "cancelled", output: "Stopped before it finished." };
        const path = effects.find((effect) => "path" in effect)?.path;
        return failureOf(path ? explainFileError(error, path) : error);
      }
    },
  };
}

async function plan(tool: Tool, input: unknown, context: ToolContext): Promise<PreparedCall | ToolResult> {
  try {
    return await bind(tool, input, await tool.effects(input, context), context);
  } catch (error) {
    const result = failureOf(error);
    // "No match" says something about a file, so it needs the same permission as reading it.
    return error instanceof FileError && error.reveals.length
      ? { effects: error.reveals, run: async () => result }
      : result;
  }
}

export function createToolbox(tools: readonly Tool[], context: ToolContext): Toolbox {
  const names = tools.map(({ name }) => name);
  // The rules for questions go by the name that the model wrote.
  const mendable = names.filter((name) => name !== requestUserInput.name);

  async function prepare(call: ToolCall, { strict = false } = {}): Promise<PreparedCall | ToolResult> {
    const meant = strict || names.includes(call.tool) ? call.tool : mendName(call.tool, mendable);
    const tool = tools.find(({ name }) => name === meant);
    if (!tool) {
      const output = `There is no tool named ${JSON.stringify(call.tool)}. The tools are: ${names.join(", ") || "none"}.`;
      return { status: "error", errorKind: "unknown_tool", output };
    }
    const read = await readArguments(tool, call.arguments, strict);
    if ("problem" in read) return invalid(tool, read.problem);
    const planned = await plan(tool, read.input, context);
    const mends = [...(tool.name === call.tool ? [] : [`the tool's name is ${tool.name}`]), ...read.mends];
    return mends.length && "effects" in planned ? { ...planned, tool: tool.name, mended: mends.join("; ") } : planned;
  }
  return { specs: tools.map(describeTool), prepare };
}
