import type { Method } from "../methods.ts";

/** Only the gateway calls these, so they have no route. */
export const GATEWAY_METHODS = ["browser.offer", "browser.connect", "terminals.prepare"] as const;
export type RoutedMethod = Exclude<Method, (typeof GATEWAY_METHODS)[number]>;

/**
 * A route under `/v1` that is one RPC call. A parameter of the path is named after the RPC parameter that it fills.
 * The others are the query of a GET or a DELETE, and else the JSON body.
 */
export type RpcRoute = readonly ["GET" | "POST" | "PUT" | "PATCH" | "DELETE", string, RoutedMethod];
