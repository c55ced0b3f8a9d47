import { describeIssues, MAX_MESSAGE_CHARS, messageOf, parseJson, TillerError } from "@tiller/protocol";
import type { FastifyInstance, FastifyRequest } from "fastify";
import * as z from "zod";

/** JSON may spend six bytes on each character of a message. */
export const MAX_BODY_BYTES: number = MAX_MESSAGE_CHARS * 6 + 64 * 1024;

const Fields = z.record(z.string(), z.unknown(), "The body must be a JSON object.");
export const NoFields = z.strictObject({});

export function parse<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { issues } = result.error;
  const isTooLong = issues.some((issue) => issue.code === "too_big" && issue.origin === "string");
  throw new TillerError(isTooLong ? "too_large" : "invalid_request", describeIssues(issues).slice(0, 1000));
}

export function takesBody(verb: string): boolean {
  return verb !== "GET" && verb !== "DELETE";
}

/** A URL holds only text. What is no number or boolean stays text, for the schema to refuse. */
function fromText(field: z.core.$ZodType | undefined, text: unknown): unknown {
  const schema = field instanceof z.ZodOptional ? field.unwrap() : field;
  if (schema instanceof z.ZodNumber && /^-?\d{1,15}$/.test(String(text))) return Number(text);
  if (schema instanceof z.ZodBoolean && (text === "true" || text === "false")) return text === "true";
  return text;
}

function readUrlFields(schema: z.ZodType, fields: unknown): Record<string, unknown> {
  const shape: z.core.$ZodShape = schema instanceof z.ZodObject ? schema.shape : {};
  return Object.fromEntries(
    Object.entries(fields as object).map(([name, text]) => [name, fromText(shape[name], text)]),
  );
}

/** The fields of the URL's path, with those of the body or, for a GET or a DELETE, of the query. */
export function fieldsOf<Output>(schema: z.ZodType<Output>, request: FastifyRequest): Output {
  const { method, params, query, body = {} } = request;
  const inQuery = readUrlFields(schema, query);
  const inBody = parse(Fields, body);
  const [given, unused] = takesBody(method) ? [inBody, inQuery] : [inQuery, inBody];
  parse(NoFields, unused);
  const inPath = readUrlFields(schema, params);
  const repeated = Object.keys(inPath).find((name) => name in given);
  if (repeated) throw new TillerError("invalid_request", `${repeated}: leave it out, since the URL's path gives it.`);
  return parse(schema, { ...given, ...inPath });
}

/** Takes JSON, and an empty body of any type. */
export function acceptJson(server: FastifyInstance): void {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  server.removeAllContentTypeParsers();
  server.addContentTypeParser("*", { parseAs: "buffer" }, async (request: FastifyRequest, body: Buffer) => {
    if (body.length === 0) return undefined;
    if (!/^application\/json\s*(;|$)/i.test(request.headers["content-type"] ?? "")) {
      throw Object.assign(new Error('Send the body as JSON, with "Content-Type: application/json".'), {
        statusCode: 415,
      });
    }
    try {
      return parseJson(decoder.decode(body));
    } catch (error) {
      if (error instanceof TillerError) throw new TillerError(error.code, `The body is refused: ${error.message}.`);
      throw new TillerError("invalid_request", `The body is not valid JSON in UTF-8: ${messageOf(error)}`);
    }
  });
}
