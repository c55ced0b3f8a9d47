import type { ModelFailure } from "@tiller/agent";
import { parseJson } from "@tiller/protocol";
import { connectionFailure, oversizeFailure, profileFailure, statusFailure } from "../failures/failures.ts";
import { createHttpFetch } from "../network/http-fetch.ts";
import type { Connection } from "../profile.ts";

/** For all the answers to one question together. */
const MAX_BYTES = 32 * 1024 * 1024;

/** Gets a JSON document, or posts `body` for one. What is not JSON comes as text. Throws `Unanswered`. */
export type Ask = (url: string, body?: object) => Promise<unknown>;

export class Unanswered extends Error {
  readonly failure: ModelFailure;

  constructor(failure: ModelFailure) {
    super(failure.message);
    this.failure = failure;
  }
}

function headersFor({ api, apiKey, headers: extra = {} }: Connection): Headers {
  const headers = new Headers({ accept: "application/json" });
  if (api === "anthropic") headers.set("anthropic-version", "2023-06-01");
  if (apiKey && api === "anthropic") headers.set("x-api-key", apiKey);
  else if (apiKey && api === "gemini") headers.set("x-goog-api-key", apiKey);
  else if (apiKey) headers.set("authorization", `Bearer ${apiKey}`);
  for (const [name, value] of Object.entries(extra)) headers.set(name, value);
  return headers;
}

function parsed(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return text;
  }
}

/** Asks a server about itself. All the requests share one deadline and one limit on size. */
export function createAsk(connection: Connection, withinMs: number, stop?: AbortSignal): Ask {
  const fetch = createHttpFetch({ ...connection, timeoutMs: 2 * withinMs });
  const deadline = AbortSignal.timeout(Math.ceil(withinMs));
  const signal = stop ? AbortSignal.any([deadline, stop]) : deadline;
  let bytesLeft = MAX_BYTES;

  async function exchange(url: string, body: object | undefined): Promise<unknown> {
    const headers = headersFor(connection);
    if (body) headers.set("content-type", "application/json");
    const response = await fetch(url, { headers, signal, ...(body && { method: "POST", body: JSON.stringify(body) }) });
    const chunks: Uint8Array[] = [];
    for await (const chunk of response.body ?? []) {
      bytesLeft -= chunk.length;
      if (bytesLeft < 0) throw new Unanswered(oversizeFailure(connection));
      chunks.push(chunk);
    }
    const answer = parsed(Buffer.concat(chunks).toString());
    if (!response.ok) throw new Unanswered(statusFailure(connection, response.status, answer, response.headers));
    return answer;
  }

  return async (url, body) => {
    const unusable = profileFailure(connection);
    if (unusable) throw new Unanswered(unusable);
    try {
      return await exchange(url, body);
    } catch (error) {
      if (error instanceof Unanswered) throw error;
      throw new Unanswered(connectionFailure(connection, deadline.aborted ? { code: "ETIMEDOUT" } : error));
    }
  };
}

/** For what a server may well not have: undefined in place of a failure. */
export function askQuietly(ask: Ask, url: string, body?: object): Promise<unknown> {
  return ask(url, body).catch(() => undefined);
}
