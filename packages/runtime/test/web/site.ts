import dns from "node:dns";
import { once } from "node:events";
import { createServer } from "node:http";
import { vi } from "vitest";

export const PUBLIC = "203.0.113.7";

export const reply =
  (body, type = "text/html", status = 200, headers = {}) =>
  (response) =>
    response.writeHead(status, { ...(type && { "content-type": type }), ...headers }).end(body);
export const json = (value, status, headers) => reply(JSON.stringify(value), "application/json", status, headers);
export const redirect = (location) => reply("", "text/plain", 302, { location });

/**
 * A loopback server, and the only name server. As the proxy in `env`, it also plays every "public" site, so that
 * nothing but loopback is ever connected to.
 */
export async function startSite(routes, names = {}) {
  const requests = [];
  const lookups = [];
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const body = Buffer.concat(await request.toArray()).toString();
    const seen = { url, headers: request.headers, body: body && JSON.parse(body) };
    requests.push(seen);
    (routes[url.pathname] ?? reply("", "text/plain", 404))(response, seen);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const origin = `http://127.0.0.1:${port}`;
  const resolver = vi.spyOn(dns.promises, "lookup").mockImplementation(async (host) => {
    lookups.push(host);
    if (!names[host]) throw Object.assign(new Error("No such name"), { code: "ENOTFOUND" });
    return names[host].map((address) => ({ address }));
  });
  const { lookup } = dns;
  const unpinned = vi
    .spyOn(dns, "lookup")
    .mockImplementation((host, options, done) =>
      host === "127.0.0.1" ? lookup(host, options, done) : done(new Error(`Looked up ${host} again`)),
    );
  return {
    port,
    origin,
    requests,
    lookups,
    paths: () => requests.map(({ url }) => url.pathname),
    env: { http_proxy: origin, https_proxy: origin, no_proxy: "direct.test", NO_PROXY: "" },
    [Symbol.dispose]() {
      resolver.mockRestore();
      unpinned.mockRestore();
      server.close().closeAllConnections();
    },
  };
}
