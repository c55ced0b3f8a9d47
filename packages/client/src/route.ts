import { type Method, RPC_ROUTES, TillerError } from "@tiller/protocol";
import type { GatewayRequest } from "./http.ts";

const PARAMETER = /:(\w+)/g;

/** The request for a method. Of several routes, it takes the one that puts the most of these parameters in its path. */
export function requestFor(method: Method, params: object): GatewayRequest {
  const given = new Map(Object.entries(params).filter(([, value]) => value !== undefined));
  const [route] = RPC_ROUTES.filter(([, , name]) => name === method)
    .map(([verb, url]) => ({ verb, url, names: [...url.matchAll(PARAMETER)].map(([, name = ""]) => name) }))
    .filter(({ names }) => names.every((name) => given.has(name)))
    .sort((one, other) => other.names.length - one.names.length);
  if (!route) throw new TillerError("invalid_request", `No route takes ${method} with these parameters.`);
  const path = `/v1${route.url.replace(PARAMETER, (_, name: string) => encodeURIComponent(given.get(name)))}`;
  const rest = [...given].filter(([name]) => !route.names.includes(name));
  if (route.verb === "GET" || route.verb === "DELETE")
    return { method: route.verb, path: rest.length ? `${path}?${new URLSearchParams(rest)}` : path };
  return { method: route.verb, path, body: Object.fromEntries(rest) };
}
