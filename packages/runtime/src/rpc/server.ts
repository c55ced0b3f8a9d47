import type { Readable, Writable } from "node:stream";
import {
  type ErrorCode,
  MAX_ENVELOPE_DEPTH,
  type Method,
  messageOf,
  methodParams,
  parseJson,
  type RpcResponse,
  splitLines,
  TillerError,
} from "@tiller/protocol";
import * as z from "zod";
import type { Runtime } from "../runtime.ts";

const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const METHOD_NOT_FOUND = -32601;
const CODES: Partial<Record<ErrorCode, number>> = { invalid_request: -32602, internal: -32603 };
const APPLICATION_ERROR = -32000;

const Request = z.object({
  jsonrpc: z.literal("2.0"),
  id: z.union([z.number(), z.string()]).optional(),
  method: z.string(),
  params: z.unknown().optional(),
});

/** Serves the runtime as JSON-RPC 2.0, one object a line. Resolves when the input ends. */
export function serveRpc(runtime: Runtime, input: Readable, output: Writable): Promise<void> {
  const send = (message: object): void => void output.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);

  function fail(id: RpcResponse["id"], error: unknown, number?: number): void {
    const code = error instanceof TillerError ? error.code : "internal";
    send({
      id,
      error: { code: number ?? CODES[code] ?? APPLICATION_ERROR, message: messageOf(error), data: { code } },
    });
  }

  function receive(line: string): void {
    if (!line.trim()) return;
    let value: unknown;
    try {
      value = parseJson(line, MAX_ENVELOPE_DEPTH);
    } catch (error) {
      const why = error instanceof TillerError ? `is refused: ${error.message}` : "is not valid JSON";
      fail(null, new TillerError("invalid_request", `The line ${why}.`), PARSE_ERROR);
      return;
    }
    const { data: request } = Request.safeParse(value);
    if (request) void answer(request);
    else fail(null, new TillerError("invalid_request", "The line is not a JSON-RPC 2.0 request."), INVALID_REQUEST);
  }

  async function answer({ id, method, params = {} }: z.infer<typeof Request>): Promise<void> {
    const isKnown = Object.hasOwn(methodParams, method);
    try {
      if (!isKnown) throw new TillerError("not_found", `There is no method ${JSON.stringify(method)}.`);
      const result = await runtime.call(method as Method, params as never);
      if (id !== undefined) send({ id, result });
    } catch (error) {
      if (id !== undefined) fail(id, error, isKnown ? undefined : METHOD_NOT_FOUND);
    }
  }

  runtime.subscribe(send);
  // One request at a time: the next must not commit anything between a page being read and being sent.
  const onLine = (line: string): void => void setImmediate(receive, line);
  input.on(
    "data",
    splitLines(onLine, (error) => fail(null, error, INVALID_REQUEST)),
  );
  return new Promise((resolve) => {
    input.on("close", () => setImmediate(resolve));
    output.on("error", () => resolve());
  });
}
