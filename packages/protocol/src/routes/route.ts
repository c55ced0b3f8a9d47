import type { Method } from "../methods.ts";

/**
 * A route under `/v1` that is one RPC call. A parameter of the path is named after the RPC parameter that it fills.
 * The others are the query of a GET, and else the JSON body.
 */
export type RpcRoute = readonly ["GET" | "POST" | "PUT" | "PATCH" | "DELETE", string, Method];
