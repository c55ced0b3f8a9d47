import type { Duplex } from "node:stream";
import type { Logger } from "@tiller/diagnostics";
import { type ErrorCode, messageOf, TillerError } from "@tiller/protocol";
import type { FastifyReply, FastifyRequest } from "fastify";
import { MAX_BODY_BYTES } from "./input.ts";

// An import of this module would read its lazy exports too, and so load all of undici.
const { STATUS_CODES } = process.getBuiltinModule("node:http");

export const STATUSES: Record<ErrorCode, number> = {
  invalid_request: 400,
  invalid_config: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  locked: 423,
  internal: 500,
  unavailable: 503,
  storage: 507,
};

function describe(error: unknown): [status: number, code: ErrorCode, message: string] {
  if (error instanceof TillerError) return [STATUSES[error.code], error.code, error.message];
  // Fastify and its plugins put a status on what they refuse.
  const status = (error as { statusCode?: number }).statusCode ?? 500;
  if (status === 413) return [status, "too_large", `The body is larger than ${MAX_BODY_BYTES} bytes. Send less.`];
  if (status >= 500) return [500, "internal", "The gateway hit an unexpected error. Tiller's log has the details."];
  return [status, status === 403 ? "forbidden" : "invalid_request", messageOf(error)];
}

export function sendError(error: unknown, reply: FastifyReply, log: Logger): void {
  const [status, code, message] = describe(error);
  if (status === 500) log.error(`${reply.request.method} ${reply.request.url} failed`, { error });
  if (status === 401) reply.header("www-authenticate", "Bearer");
  // Fastify would close the connection, and a client that is still sending would see that instead of the answer.
  if (status === 413) reply.removeHeader("connection");
  reply.code(status).type("application/json").send({ error: { code, message } });
}

export function noSuchRoute({ method, url }: FastifyRequest): never {
  throw new TillerError("not_found", `There is nothing at ${method} ${url.split("?")[0]}.`);
}

/** Answers on a connection that Fastify does not handle, and closes it. */
export function refuse(error: unknown, socket: Duplex): void {
  const [status, code, message] = describe(error);
  const body = JSON.stringify({ error: { code, message } });
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: application/json\r\nConnection: close`;
  if (socket.writable) socket.write(`${head}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  socket.destroy();
}

/** Answers bytes that never became a request. */
export function sendProtocolError({ code }: { code: string }, socket: Duplex): void {
  refuse(new TillerError("invalid_request", `The request is not valid HTTP (${code}).`), socket);
}
