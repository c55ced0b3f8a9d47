import type { FastifyReply, FastifyRequest } from "fastify";
import type * as z from "zod";
import type { Supervisor } from "../runtime/supervisor.ts";
import type { Terminals } from "../terminals/terminals.ts";

export interface Services {
  runtime: Supervisor;
  terminals: Terminals;
}

/** A route under `/v1`. The server and the OpenAPI document are both made from these. */
export interface Route<Name extends string = string, Fields = unknown> {
  verb: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  url: string;
  /** The RPC method, or a name like one. */
  name: Name;
  /** Of the path together with the query or the body. */
  fields: z.ZodType<Fields>;
  handle(fields: Fields, context: Services & { request: FastifyRequest; reply: FastifyReply }): Promise<unknown>;
}

export function defineRoute<Name extends string, Fields>(route: Route<Name, Fields>): Route<Name> {
  return route;
}
