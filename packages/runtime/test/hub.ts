import { hash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";

async function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

/** Differs all along, so that a byte in the wrong place shows. */
export const weights = (seed, length = 300_000) =>
  hash("shake256", seed, { outputEncoding: "buffer", outputLength: length });

/**
 * Answers as Hugging Face does, with its storage on another origin, and has `content` under every name.
 * Each of `faults` takes over one request to the storage, and each of `refusals` one to the hub.
 */
export async function startHub(content) {
  const versions = new Map();
  const hub = { content, requests: [], faults: [], refusals: [] };
  const record = (to, { method, url, headers }) =>
    hub.requests.push({ to, method, url, range: headers.range, token: headers.authorization });

  const storage = await listen((request, response) => {
    record("storage", request);
    const whole = versions.get(request.url.slice(1));
    const start = Number(/\d+/.exec(request.headers.range ?? "0")[0]);
    const begin = () =>
      response.writeHead(start ? 206 : 200, {
        "content-length": whole.length - start,
        ...(start && { "content-range": `bytes ${start}-${whole.length - 1}/${whole.length}` }),
      });
    const fault = hub.faults.shift() ?? (({ rest }) => begin().end(rest));
    fault({ response, begin, whole, rest: whole.subarray(start) });
  });
  const front = await listen((request, response) => {
    record("hub", request);
    const refusal = hub.refusals.shift();
    if (refusal) return response.writeHead(...refusal).end();
    const revision = request.url.split("/")[4];
    const commit = revision === "main" ? hash("sha1", hub.content) : revision;
    if (revision === "main") versions.set(commit, hub.content);
    response
      .writeHead(302, {
        location: `${storage.url}/${commit}`,
        "x-repo-commit": commit,
        "x-linked-etag": `"${hash("sha256", versions.get(commit))}"`,
        "x-linked-size": versions.get(commit).length,
      })
      .end();
  });
  return Object.assign(hub, {
    url: front.url,
    ranges: () => hub.requests.filter(({ to }) => to === "storage").map(({ range }) => range),
    [Symbol.asyncDispose]: () => Promise.all([front.close(), storage.close()]),
  });
}

export const stallsAfter =
  (bytes) =>
  ({ begin, rest }) =>
    begin().write(rest.subarray(0, bytes));

export const cutAfter =
  (bytes) =>
  ({ response, begin, rest }) =>
    begin().write(rest.subarray(0, bytes), () => setTimeout(() => response.destroy(), 50));
