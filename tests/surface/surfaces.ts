import { readFileSync } from "node:fs";
import { join } from "node:path";
import { EXIT } from "../../apps/cli/src/exit-status.ts";
import { asCalled, COMMANDS } from "../../apps/cli/src/surface/commands.ts";
import { PRINTED } from "../../apps/cli/src/surface/printed.ts";
import { Components } from "../../apps/gateway/src/openapi/components.ts";
import { buildDocument } from "../../apps/gateway/src/openapi/document.ts";
import { useSkill } from "../../packages/runtime/src/briefing/use-skill.ts";
import { aliasesFor, FAMILIES, fileOnlyAliasesFor, Settings } from "../../packages/runtime/src/settings/schema.ts";
import { delegationTools } from "../../packages/runtime/src/subagents/delegation.ts";
import { repoRoot } from "../../packages/testkit/src/index.ts";
import { browserTool } from "../../packages/tools/src/browser/browser-tool.ts";
import { toolGroups } from "../../packages/tools/src/catalogue.ts";
import { resourceTools } from "../../packages/tools/src/mcp/resource-tools.ts";
import { searchTool } from "../../packages/tools/src/mcp/search-tool.ts";
import { webFetch } from "../../packages/tools/src/web/web-fetch.ts";
import { webSearch } from "../../packages/tools/src/web/web-search.ts";
import { declarationFacts } from "./declaration-facts.ts";
import { requiredFact, schemaFacts } from "./schema-facts.ts";

const read = (path: string): string => readFileSync(join(repoRoot, path), "utf8");

const { paths, components } = buildDocument();

function commands(): string[] {
  return Object.entries(COMMANDS).flatMap(([name, { flags, takesOperands }]) => [
    asCalled(name),
    ...(takesOperands ? [`${asCalled(name)} OPERAND…`] : []),
    ...Object.entries(flags).flatMap(([flag, { type, multiple, short, alias }]) => {
      const spellings = [`--${flag}`, ...(alias ? [`--${alias}`] : []), ...(short ? [`-${short}`] : [])];
      const value = type === "string" ? ` VALUE${multiple ? "…" : ""}` : "";
      return spellings.map((spelling) => `${asCalled(name)} ${spelling}${value}`);
    }),
  ]);
}

const schemaIn = (part) => part?.content && Object.values(part.content)[0].schema;

function routes(): string[] {
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([verb, { operationId, parameters, requestBody, responses }]) => {
      const at = `${verb.toUpperCase()} ${path}`;
      const body = schemaIn(requestBody);
      const answer = schemaIn(responses[200]);
      const required = [
        ...parameters.filter((parameter) => parameter.required).map(({ name }) => name),
        ...((body && components.schemas[body.$ref.split("/").at(-1)].required) ?? []),
      ];
      return [
        `${at} is ${operationId}`,
        requiredFact(at, required),
        ...parameters
          .filter((each) => each.in !== "path")
          .flatMap((each) => schemaFacts(`${at} ${each.in} ${each.name}`, each.schema)),
        ...(body ? schemaFacts(`${at} body`, body) : []),
        ...(answer ? schemaFacts(`${at} answer`, answer) : []),
      ];
    }),
  );
}

function schemas(isWanted: (name: string) => boolean): string[] {
  return Object.entries(components.schemas).flatMap(([name, schema]) =>
    isWanted(name) ? schemaFacts(name, schema) : [],
  );
}

/** A shape that the HTTP API has too is promised by its name in `schemas.txt` or `events.txt`. */
function printed(): string[] {
  const named = new Components();
  const all = Object.entries(PRINTED).map(([name, schema]) => [name, named.refer(schema, name)]);
  const shapes = named.toJSON();
  return all.flatMap(([name, reference]) => schemaFacts(`${asCalled(name)} --json`, shapes[name] ?? reference));
}

/** Those that are made for each turn get just enough to be made, as none is run. */
export const TOOLS = [
  ...Object.values(toolGroups).flat(),
  webFetch({}),
  webSearch({ provider: { name: "" } }),
  useSkill(),
  browserTool(),
  searchTool({ servers: [] }),
  ...resourceTools([{ name: "SERVER" }]),
  ...delegationTools({ parts: { settings: Settings.parse({}) }, chat: { state: { options: {} } } }),
];

function tools(): string[] {
  return TOOLS.flatMap(({ name, input, parameters = input.toJSONSchema() }) => [
    requiredFact(name, parameters.required),
    ...schemaFacts(name, parameters),
  ]);
}

function settings(): string[] {
  const aliases = FAMILIES.flatMap((family) => [aliasesFor(family), fileOnlyAliasesFor(family)]).flatMap(
    Object.entries,
  );
  return [
    ...Object.keys(Settings.shape),
    ...aliases.flatMap(([name, others]) => others.map((other) => `${name} is also ${other}`)),
  ];
}

async function embedding(): Promise<string[]> {
  return [
    ...Object.keys(JSON.parse(read("package.json")).exports).map((path) => `entry point ${path}`),
    ...Object.keys(await import("tiller")).map((name) => `value ${name}`),
    ...declarationFacts(read("dist/index.d.ts")),
  ];
}

/** Each gives the lines of the snapshot file of that name. */
export const SURFACES = {
  commands,
  printed,
  "exit-statuses": () => Object.entries(EXIT).map(([meaning, status]) => `${status} ${meaning}`),
  routes,
  schemas: () => schemas((name) => !name.endsWith("Event")),
  events: () => schemas((name) => name.endsWith("Event")),
  tools,
  settings,
  embedding,
  extensions: () => declarationFacts(read("examples/extensions/tiller-extension.d.ts")),
};
