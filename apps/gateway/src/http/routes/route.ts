import type { Method } from "@tiller/protocol";
import type { HTTPMethods } from "fastify";

/** A route under `/v1` that is one RPC call. A parameter of the path is named after the RPC parameter that it fills. */
export type RpcRoute = [HTTPMethods, string, Method];
