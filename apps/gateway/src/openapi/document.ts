import * as z from "zod";
import { takesBody } from "../http/input.ts";
import { ANSWERS, type Answer, ErrorResponse, OPERATIONS } from "./answers.ts";
import { Components, pascalCase, plainSchema } from "./components.ts";
import { SUMMARIES } from "./summaries.ts";

type Operation = (typeof OPERATIONS)[number];

const PATH_PARAMETER = /:(\w+)/g;

const LAST_EVENT_ID = {
  name: "Last-Event-ID",
  in: "header",
  description: "As `after`, and wins over it.",
  schema: { type: "string", pattern: "^\\d{0,15}$" },
};

function json(schema: object): object {
  return { "application/json": { schema } };
}

function successOf(answer: Answer, name: string, components: Components): object {
  if ("socket" in answer) return { 101: { description: answer.socket } };
  if ("events" in answer) {
    const content = { "text/event-stream": { schema: components.refer(answer.events, name) } };
    return { 200: { description: answer.description, content } };
  }
  return { 200: { description: answer.description ?? "Success.", content: json(components.refer(answer, name)) } };
}

function parameter(name: string, place: "path" | "query", field: z.ZodType): object {
  const { description, ...schema } = plainSchema(field);
  return { name, in: place, required: place === "path" || !field.isOptional(), description, schema };
}

function inputOf({ verb, url, name, fields }: Operation, bodyName: string, components: Components): object {
  if (!(fields instanceof z.ZodObject)) throw new Error(`The parameters of ${name} are not an object.`);
  const all = Object.entries<z.ZodType>(fields.shape);
  const pathNames = url.match(PATH_PARAMETER) ?? ([] as string[]);
  const inPath = all.filter(([field]) => pathNames.includes(`:${field}`));
  const others = all.filter((entry) => !inPath.includes(entry));
  const parameters = [
    ...inPath.map(([field, schema]) => parameter(field, "path", schema)),
    ...(takesBody(verb) ? [] : others.map(([field, schema]) => parameter(field, "query", schema))),
    ...(name === "events.followChat" ? [LAST_EVENT_ID] : []),
  ];
  if (!takesBody(verb) || others.length === 0) return { parameters };
  const body = components.refer(z.strictObject(Object.fromEntries(others)), bodyName);
  return {
    parameters,
    requestBody: { required: others.some(([, field]) => !field.isOptional()), content: json(body) },
  };
}

function describe(operation: Operation, components: Components): object {
  const { verb, name, fields } = operation;
  // The one method with two routes.
  const label = verb === "POST" && name === "profiles.save" ? "profiles.create" : name;
  const [tag = "", action = ""] = label.split(".");
  return {
    operationId: tag + pascalCase(action),
    tags: [tag],
    summary: SUMMARIES[label],
    description: fields.description,
    // One needs no token, and the other takes it as a subprotocol.
    ...((name === "health.get" || name === "terminals.connect") && { security: [] }),
    ...inputOf(operation, `${pascalCase(label)}Request`, components),
    responses: {
      ...successOf(ANSWERS[name], `${pascalCase(label)}Response`, components),
      "4XX": { $ref: "#/components/responses/Refused" },
      "5XX": { $ref: "#/components/responses/Failed" },
    },
  };
}

/** The OpenAPI 3.1 document of every route. */
export function buildDocument(): object {
  const components = new Components();
  const error = json(components.refer(ErrorResponse, "ErrorResponse"));
  const paths: Record<string, object> = {};
  for (const operation of OPERATIONS) {
    const path = operation.url.replace(PATH_PARAMETER, "{$1}");
    paths[path] = { ...paths[path], [operation.verb.toLowerCase()]: describe(operation, components) };
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "Tiller",
      version: "1",
      description:
        "`tiller serve --json` prints the address and the token. Later versions add routes, fields, event types and values of enums: ignore those that you do not know.",
    },
    servers: [{ url: "/" }],
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer", description: "New at each start." } },
      responses: {
        Refused: { description: "The request is wrong, or not possible now.", content: error },
        Failed: {
          description: "A fault in Tiller, a runtime that is down, or a data folder that cannot be used.",
          content: error,
        },
      },
      schemas: components.toJSON(),
    },
  };
}
