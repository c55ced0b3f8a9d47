import type { ToolIo, ToolResult } from "@tiller/agent";
import { type ExternalEffect, isTooDeep, messageOf, tooDeep } from "@tiller/protocol";
import * as z from "zod";
import { defineTool, type Tool, type ToolContext } from "../tool.ts";
import { McpFailure } from "./connection/failure.ts";
import type { McpConnection, Progress, RequestIo } from "./connection/index.ts";
import { resultOf } from "./content.ts";
import { modelNameOf } from "./names.ts";
import { argumentsOf, bounded, type OfferedTool } from "./spec.ts";

/** It goes by the configuration as it is now, and throws if the server or the tool has been switched off. */
export interface ServerLink {
  readonly name: string;
  isReadOnly(tool: string): Promise<boolean>;
  /** Starts the server if it is not running. */
  connection(signal: AbortSignal): Promise<McpConnection>;
  /** Until the tools that a call has added are known, so that the next step has them. */
  settled(signal: AbortSignal): Promise<void>;
}

const TYPES = new Map<string, z.ZodType>([
  ["number", z.number()],
  ["integer", z.number()],
  ["boolean", z.boolean()],
  ["array", z.array(z.unknown())],
  ["object", z.looseObject({})],
]);

/** Just enough for `"3"` to be mended to `3`. The server judges the rest. */
function lenientInput({ parameters }: OfferedTool): z.ZodType<Record<string, unknown>> {
  const fields = argumentsOf(parameters).flatMap(({ name, type = "" }) => {
    const schema = TYPES.get(type);
    return schema ? [[name, schema.nullish()] as const] : [];
  });
  return z.looseObject(Object.fromEntries(fields));
}

export async function effectOf(link: ServerLink, tool: string, input: object): Promise<[ExternalEffect]> {
  const readOnly = await link.isReadOnly(tool);
  return [{ kind: "external", source: "mcp", server: link.name, tool, arguments: JSON.stringify(input), readOnly }];
}

function progressLine({ progress, total, message }: Progress): string {
  return `${[total ? `${progress}/${total}` : progress, bounded(message, 500)].join(" ").trim()}\n`;
}

/** Runs one request. What a server says of its own failure is as untrusted as its results. */
export async function askServer(
  link: ServerLink,
  context: ToolContext & ToolIo,
  request: (connection: McpConnection, io: RequestIo) => Promise<ToolResult>,
): Promise<ToolResult> {
  const { signal, elicit, onOutput } = context;
  try {
    const connection = await link.connection(signal);
    return await request(connection, { signal, elicit, onProgress: (step) => onOutput(progressLine(step)) });
  } catch (error) {
    if (signal.aborted) throw error;
    const kind = error instanceof McpFailure ? error.kind : "unreachable";
    // Never `transient`, which would have the call repeated.
    const errorKind = kind === "timeout" ? kind : kind === "refused" || kind === "lost" ? "other" : "blocked";
    return { ...resultOf(link.name, [{ type: "text", text: messageOf(error) }], context), status: "error", errorKind };
  }
}

export function serverTool(link: ServerLink, tool: OfferedTool): Tool {
  return defineTool({
    name: modelNameOf(link.name, tool.name),
    description: tool.description,
    input: lenientInput(tool),
    parameters: tool.parameters,
    effects: (input) => effectOf(link, tool.name, input),
    run: (input, context) =>
      askServer(link, context, async (connection, io) => {
        const { content = [], structuredContent, isError } = await connection.callTool(tool.name, input, io);
        await link.settled(context.signal);
        if (isTooDeep(structuredContent))
          throw new McpFailure("refused", `${link.name} ran the call, but its result was refused: ${tooDeep()}.`);
        // A server that also sends text has put the same into it.
        const structured =
          structuredContent && !content.some(({ type }) => type === "text")
            ? [{ type: "text", text: JSON.stringify(structuredContent) } as const]
            : [];
        const result = resultOf(link.name, [...content, ...structured], context);
        return isError ? { ...result, status: "error", errorKind: "other" } : result;
      }),
  });
}
