import { once } from "node:events";
import { createServer, request as forward } from "node:http";

/** A list of models in front of the scripted model that `serve` names. Set `list` to change what it offers. */
export async function startProvider() {
  let model = null;
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    if (method === "POST") {
      const onward = forward(new URL(url, model.baseUrl), { method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      );
      request.pipe(onward.on("error", () => response.destroy()));
    } else if (url === "/v1/models") {
      const key = headers.authorization?.replace("Bearer ", "");
      provider.listedWith.push(key);
      const data = await provider.list(key);
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ data }));
    } else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const provider = {
    port,
    baseUrl: `http://127.0.0.1:${port}/v1`,
    list: (_key) => [],
    /** The key of each request for the list. */
    listedWith: [],
    serve(scripted, listed = [{ id: "scripted" }]) {
      model = scripted;
      provider.list = () => listed;
    },
    [Symbol.dispose]() {
      server.close();
      server.closeAllConnections();
    },
  };
  return provider;
}
