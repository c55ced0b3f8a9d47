import { describeIssues, messageOf } from "@tiller/protocol";
import { toolGroups } from "@tiller/tools";
import * as z from "zod";

const MAX_SCHEMA_CHARS = 24_000;
/** The built-in tools that are made for each turn, and the families of MCP and the browser. */
const RESERVED = /^(web_(search|fetch)|use_skill|delegate|search_tools|(list|read)_mcp_resources?|(mcp|browser)_.*)$/;

function isBuiltIn(name: string): boolean {
  // A call's name is mended without regard to case or dashes.
  const plain = name.toLowerCase().replaceAll("-", "_");
  return RESERVED.test(plain) || Object.values(toolGroups).some((tools) => tools.some((tool) => tool.name === plain));
}

const name = z.string().regex(/^[a-z][\w-]{0,63}$/i, "use up to 64 letters, digits, _ and -, starting with a letter");

const ToolDefinition = z
  .object({
    name: name.refine((given) => !isBuiltIn(given), { error: ({ input }) => `${input} is a built-in tool's name` }),
    description: z.string().trim().min(1).max(2000),
    parameters: z
      .looseObject({ type: z.literal("object") })
      .refine((schema) => JSON.stringify(schema).length <= MAX_SCHEMA_CHARS, "it is over 24,000 characters")
      .default({ type: "object" }),
  })
  .transform(({ parameters: given, ...tool }, context) => {
    const { $schema: _, ...parameters } = { $schema: undefined, properties: {}, ...given };
    try {
      return { ...tool, parameters, input: z.fromJSONSchema({ properties: {}, ...given }) };
    } catch (error) {
      context.addIssue({ code: "custom", path: ["parameters"], message: messageOf(error) });
      return z.NEVER;
    }
  });
export type ToolDefinition = z.infer<typeof ToolDefinition>;

const ProviderDefinition = z.object({
  name,
  baseUrl: z.url({ protocol: /^https?$/ }).max(2000),
  models: z.array(z.string().min(1).max(400)).min(1).max(1000),
});

const hasNoTwins = (all: { name: string }[]): boolean => new Set(all.map((each) => each.name)).size === all.length;

const Registration = z.object({
  tool: z.array(ToolDefinition).max(100).refine(hasNoTwins, "two have the same name"),
  provider: z.array(ProviderDefinition).max(100).refine(hasNoTwins, "two have the same name"),
});
export type Registration = z.infer<typeof Registration>;

/** All that an extension added, or else what is wrong with it. */
export function readRegistration(registered: unknown): Registration | string {
  const { data, error } = Registration.safeParse(registered);
  return data ?? describeIssues(error.issues);
}
