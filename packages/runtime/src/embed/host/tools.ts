import { answer, describeThrown } from "../../extensions/host/answer.ts";
import type { StandardSchema, Tool } from "../api.ts";
import type { HostCalls, Start } from "../calls.ts";
import type { Handlers } from "../channel.ts";
import { TillerError } from "../tiller-error.ts";

function standardOf({ parameters }: Tool<unknown>): StandardSchema<unknown>["~standard"] | undefined {
  return (parameters as Partial<StandardSchema<unknown>> | undefined)?.["~standard"];
}

/** The runtime checks the rest, by the rules for an extension's tools. */
export function describeTool(tool: Tool<unknown>): Start["tools"][number] {
  try {
    if (typeof tool?.run !== "function") throw new Error("It needs a run function.");
    const standard = standardOf(tool);
    if (standard && !standard.jsonSchema)
      throw new Error("Its schema cannot give JSON Schema. Use one that can, such as zod 4.2, or plain JSON Schema.");
    const parameters = standard?.jsonSchema.input({ target: "draft-2020-12" }) ?? tool.parameters;
    return { name: tool.name, description: tool.description, parameters };
  } catch (error) {
    throw new TillerError("invalid_config", `The tool ${tool?.name} cannot be used. ${describeThrown(error).message}`);
  }
}

/** A Standard Schema can refine and transform, which its JSON Schema does not tell. */
async function parse(tool: Tool<unknown>, input: unknown): Promise<{ value: unknown } | { problem: string }> {
  const parsed = (await standardOf(tool)?.validate(input)) ?? { value: input };
  if (!parsed.issues) return { value: parsed.value };
  const problems = parsed.issues.map(({ path = [], message }) => {
    const names = path.map((part) => String(typeof part === "object" ? part.key : part));
    return names.length ? `${names.join(".")}: ${message}` : message;
  });
  return { problem: problems.join("; ") };
}

export function toolHandlers(tools: readonly Tool<unknown>[]): Handlers<Pick<HostCalls, "checkInput" | "runTool">> {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  // The runtime knows only the names that it was given.
  const named = (name: string): Tool<unknown> => byName.get(name) as Tool<unknown>;
  return {
    async checkInput({ name, input }) {
      const parsed = await parse(named(name), input);
      return "problem" in parsed ? parsed.problem : null;
    },
    async runTool({ name, input, workspace }, { signal, emit }) {
      const tool = named(name);
      const parsed = await parse(tool, input);
      if ("problem" in parsed) throw new Error(parsed.problem);
      signal.throwIfAborted();
      const call = { kind: "tool", name, input: parsed.value, context: { workspace } } as const;
      return answer({ run: tool.run.bind(tool) }, call, signal, emit);
    },
  };
}
