import { ERROR_CODES, TillerError } from "@tiller/protocol";

export interface GatewayAddress {
  url: string;
  token: string;
  /** In place of the global `fetch`. */
  send?: (url: URL, request: HttpRequest) => Promise<Response>;
}

export interface HttpRequest {
  method: string;
  headers: Record<string, string>;
  body: string | undefined;
  signal: AbortSignal | undefined;
}

export interface GatewayRequest {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  path: string;
  body?: object;
  signal?: AbortSignal;
}

export function notTiller({ host }: URL, status: number): TillerError {
  return new TillerError("unavailable", `${host} answered ${status}. Is it Tiller?`);
}

async function errorOf(url: URL, response: Response): Promise<TillerError> {
  const body = (await response.json().catch(() => null)) as { error?: { code?: unknown; message?: unknown } } | null;
  const code = ERROR_CODES.find((known) => known === body?.error?.code);
  const message = body?.error?.message;
  if (code && typeof message === "string") return new TillerError(code, message);
  return notTiller(url, response.status);
}

/** Resolves with a successful response; every failure is a `TillerError`. */
export async function request(
  gateway: GatewayAddress,
  { method, path, body, signal }: GatewayRequest,
): Promise<Response> {
  // fetch would refuse such a header with an error that reads like a network fault.
  if (!/^[!-~]+$/.test(gateway.token)) throw new TillerError("unauthorized", "The token is not valid.");
  const url = new URL(path, gateway.url);
  const response = await (gateway.send ?? fetch)(url, {
    method,
    headers: { authorization: `Bearer ${gateway.token}`, ...(body && { "content-type": "application/json" }) },
    body: body && JSON.stringify(body),
    signal,
  }).catch((cause: unknown) => {
    throw new TillerError("unavailable", `Tiller is not answering at ${url.host}. Check that it is running.`, {
      cause,
    });
  });
  if (!response.ok) throw await errorOf(url, response);
  return response;
}
