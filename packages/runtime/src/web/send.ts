import { pinnedFetch, retryAfterMs } from "@tiller/models/pinned-fetch";
import { codeOf } from "@tiller/protocol";
import { type Reply, ToolError, type WebRequest } from "@tiller/tools/web";
import type { BaseParts } from "../parts.ts";
import { sleep } from "../time/clock.ts";
import { version } from "../version.ts";

const ERROR_BODY_BYTES = 16_384;
const SILENCE_MS = 60_000;
const LONGEST_WAIT_MS = 30_000;
const MAY_PASS = /^(ECONN(RESET|REFUSED|ABORTED)|EPIPE|ETIMEDOUT|EAI_AGAIN|E(HOST|NET)(UNREACH|DOWN))$/;

type Outside = Pick<BaseParts, "env" | "settings">;

/** Counts as it reads, so that a small reply cannot unpack into a huge one. */
async function bodyOf({ ok, body, headers }: Response, maxBytes: number): Promise<Buffer> {
  const declared = Number(headers.get("content-length"));
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (ok && (size > maxBytes || declared > maxBytes))
      throw new ToolError(`The reply is over the limit of ${maxBytes} bytes, so it was dropped.`, "other");
    chunks.push(chunk);
    if (!ok && size > ERROR_BODY_BYTES) break;
  }
  return Buffer.concat(chunks);
}

async function attempt(request: WebRequest, env: NodeJS.ProcessEnv, stop: AbortSignal): Promise<Reply> {
  const { url, body, pinned, maxBytes, maxSeconds } = request;
  const late = AbortSignal.timeout(Math.ceil(maxSeconds * 1000));
  const headers = { "user-agent": `Mozilla/5.0 (compatible; Tiller/${version()})`, ...request.headers };
  const outgoing = { url, method: body ? "POST" : "GET", headers, body, signal: AbortSignal.any([stop, late]) };
  try {
    // A search says nothing until it is done.
    const response = await pinnedFetch(outgoing, env, pinned, body ? maxSeconds * 1000 + SILENCE_MS : SILENCE_MS);
    const reply = { status: response.status, headers: response.headers, body: await bodyOf(response, maxBytes) };
    // A body with no length just ends when its connection is cut.
    outgoing.signal.throwIfAborted();
    return reply;
  } catch (error) {
    if (late.aborted) throw new ToolError(`The server took more than ${maxSeconds} seconds.`, "timeout");
    throw error;
  }
}

/** By its code alone, as a message can quote what the server chose, such as the names in its certificate. */
function explain(error: unknown): ToolError {
  if (error instanceof ToolError) return error;
  if (error instanceof Error && error.name === "ProxyError") return new ToolError(error.message, "blocked");
  const code = codeOf(error) ?? "not a valid reply";
  if (code === "ENOTFOUND")
    return new ToolError("The server's name was not found. Check it, and the network.", "not_found");
  if (code === "TILLER_SILENCE") return new ToolError("The server stopped sending.", "timeout");
  const what = /CERT|SIGNATURE/.test(code)
    ? "The server's certificate is not trusted"
    : "The connection to the server failed";
  return new ToolError(`${what} (${code}).`, "blocked");
}

/** Tries again after a network error, a 429 or a 5xx, up to `HTTP_RETRIES` times. */
export async function send(request: WebRequest, { env, settings }: Outside, signal: AbortSignal): Promise<Reply> {
  for (let retries = 0; ; retries++) {
    const isLast = retries >= settings.HTTP_RETRIES;
    let waitMs = Math.min(LONGEST_WAIT_MS, settings.RETRY_DELAY * 1000 * 2 ** retries) * (0.5 + Math.random() / 2);
    try {
      const reply = await attempt(request, env, signal);
      if (isLast || (reply.status !== 429 && reply.status < 500)) return reply;
      waitMs = retryAfterMs(reply.headers, "") ?? waitMs;
      if (waitMs > LONGEST_WAIT_MS) {
        const seconds = Math.ceil(waitMs / 1000);
        throw new ToolError(
          `The server answered with status ${reply.status}, and asks for a wait of ${seconds} seconds.`,
          "blocked",
        );
      }
    } catch (error) {
      signal.throwIfAborted();
      if (isLast || !MAY_PASS.test(codeOf(error) ?? "")) throw explain(error);
    }
    await sleep(waitMs, signal);
  }
}
