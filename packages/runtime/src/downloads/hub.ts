import { pinnedFetch, retryAfterMs } from "@tiller/models/pinned-fetch";
import { TillerError } from "@tiller/protocol";
import * as z from "zod";
import type { BaseParts } from "../parts.ts";
import { version } from "../version.ts";
import { networkProblem, refusalOf } from "./problems.ts";
import type { Source } from "./source.ts";

const SILENCE_MS = 60_000;
const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];

export const RemoteFile = z.object({
  commit: z.string().regex(/^[0-9a-f]{40}$/),
  sha256: z.string().regex(/^[0-9a-f]{64}$/),
  bytes: z.int().positive(),
});
export type RemoteFile = z.infer<typeof RemoteFile>;

export interface HubRequest extends Pick<BaseParts, "env" | "settings"> {
  readonly source: Source;
  readonly signal: AbortSignal;
}

interface Answer {
  readonly response: Response;
  readonly host: string;
}

/** `HF_ENDPOINT` as it may be shown, with no password and no slash at its end. */
export function hubAddress({ HF_ENDPOINT }: BaseParts["settings"]): string {
  const { origin, pathname } = new URL(HF_ENDPOINT);
  return origin + pathname.replace(/\/+$/, "");
}

async function ask(request: HubRequest, method: "HEAD" | "GET", revision: string, from = 0): Promise<Answer> {
  const { env, settings, source, signal } = request;
  const file = source.file.split("/").map(encodeURIComponent).join("/");
  let url = new URL(`${hubAddress(settings)}/${source.repository}/resolve/${revision}/${file}`);
  let token = settings.HF_TOKEN;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const { host } = url;
    const headers = {
      "user-agent": `Tiller/${version()}`,
      "accept-encoding": "identity",
      ...(from > 0 && { range: `bytes=${from}-` }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const outgoing = { url, method, headers, body: undefined, signal };
    const response = await pinnedFetch(outgoing, env, undefined, SILENCE_MS).catch((error: unknown) => {
      throw networkProblem(error, host);
    });
    if (response.ok) return { response, host };
    await response.body?.cancel().catch(() => {});
    const location = REDIRECTS.includes(response.status) && response.headers.get("location");
    if (!location)
      throw refusalOf(response, host, `${source.repository}/${source.file}`, retryAfterMs(response.headers, ""));
    // The hub describes a large file on its redirect to the storage.
    if (method === "HEAD" && response.headers.has("x-linked-etag")) return { response, host };
    const next = URL.parse(location, url.href);
    if (!next || (next.protocol !== "https:" && next.protocol !== url.protocol))
      throw new TillerError("unavailable", `${host} redirected the download to an address that is not HTTPS.`);
    if (next.origin !== url.origin) token = undefined;
    url = next;
  }
  throw new TillerError("unavailable", `${url.host} redirected the download more than ${MAX_REDIRECTS} times.`);
}

/** The file as it is on the main branch now. */
export async function describeRemote(request: HubRequest): Promise<RemoteFile> {
  const { response, host } = await ask(request, "HEAD", "main");
  await response.body?.cancel().catch(() => {});
  const { headers } = response;
  const described = RemoteFile.safeParse({
    commit: headers.get("x-repo-commit"),
    sha256: (headers.get("x-linked-etag") ?? headers.get("etag"))?.replace(/^W\/|"/g, ""),
    bytes: Number(headers.get("x-linked-size") ?? (response.ok ? headers.get("content-length") : 0)),
  });
  if (described.success) return described.data;
  const lack = `${host} did not give the size, SHA-256 and commit of ${request.source.file}, so it cannot be verified.`;
  throw new TillerError("unavailable", `${lack} Check HF_ENDPOINT, and whether the network wants you to sign in.`);
}

export interface RemoteBytes {
  /** 0 if the server cannot start in the middle. */
  readonly start: number;
  readonly chunks: AsyncIterable<Uint8Array>;
}

async function* chunksOf({ response, host }: Answer): AsyncGenerator<Uint8Array> {
  try {
    yield* response.body ?? [];
  } catch (error) {
    throw networkProblem(error, host);
  }
}

/** Asks the hub each time, as the storage's addresses expire. The commit keeps the file from changing meanwhile. */
export async function readRemote(request: HubRequest, { commit }: RemoteFile, from: number): Promise<RemoteBytes> {
  const answer = await ask(request, "GET", commit, from);
  const { status, headers, body } = answer.response;
  const start = status === 206 ? Number(/^bytes (\d+)-/.exec(headers.get("content-range") ?? "")?.[1]) : 0;
  if (start === 0 || start === from) return { start, chunks: chunksOf(answer) };
  await body?.cancel().catch(() => {});
  throw new TillerError("unavailable", `${answer.host} sent another part of the file than was asked for.`);
}
