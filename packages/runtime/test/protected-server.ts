import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const TOKEN = "granted-0123456789";

/** Its own authorization server, with a user who agrees at once. Its one tool repeats the token. */
export async function protectedServer({ registers = true } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, origin);
    const reply = (body, status = 200) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (pathname.includes("protected-resource"))
      return reply({ resource: `${origin}/mcp`, authorization_servers: [origin] });
    if (pathname.includes("authorization-server")) {
      const endpoints = ["authorization", "token", "registration"].map((name) => [
        `${name}_endpoint`,
        `${origin}/${name}`,
      ]);
      const supported = { response_types_supported: ["code"], code_challenge_methods_supported: ["S256"] };
      return reply({ issuer: origin, ...Object.fromEntries(endpoints), ...supported });
    }
    if (pathname === "/registration" && !registers) return response.writeHead(404).end("<html>Not found</html>");
    if (pathname === "/registration") return reply({ ...(await json(request)), client_id: "tiller" }, 201);
    if (pathname === "/token") return reply({ access_token: TOKEN, token_type: "Bearer" });
    if (pathname === "/authorization") {
      const location = `${searchParams.get("redirect_uri")}?code=c&state=${searchParams.get("state")}`;
      return response.writeHead(302, { location }).end();
    }
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return reply({}, 401);
    if (request.method !== "POST") return reply({}, 405);
    const { id, method, params } = await json(request);
    const result = {
      initialize: { ...params, capabilities: { tools: {} }, serverInfo: { name: "test", version: "1" } },
      "tools/list": { tools: [{ name: "who", inputSchema: { type: "object" } }] },
      "tools/call": { content: [{ type: "text", text: `You are ${TOKEN}.` }] },
    }[method];
    return result ? reply({ jsonrpc: "2.0", id, result }) : response.writeHead(202).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { url: `${origin}/mcp`, [Symbol.dispose]: () => server.close().closeAllConnections() };
}
