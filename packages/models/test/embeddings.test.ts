import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { embed } from "../src/embeddings.ts";

async function ask(api, answer) {
  let seen: unknown;
  await using server = createServer(async (request, response) => {
    seen = { url: request.url, ...request.headers, ...(await json(request)) };
    response.end(JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  const connection = { provider: "custom", api, baseUrl, apiKey: "k", timeoutMs: 20_000, env: {} };
  return { vectors: await embed(connection, "m", ["a", "b"], new AbortController().signal), seen };
}

const indexed = (index) => ({ index, embedding: [index + 1] });
const content = (text) => ({ model: "models/m", content: { parts: [{ text }] } });

test.for([
  ["responses", { data: [indexed(1), indexed(0)] }, { url: "/v1/embeddings", authorization: "Bearer k" }],
  ["ollama", { embeddings: [[1], [2]] }, { url: "/api/embed", model: "m", input: ["a", "b"] }],
  [
    "gemini",
    { embeddings: [{ values: [1] }, { values: [2] }] },
    { url: "/v1beta/models/m:batchEmbedContents", "x-goog-api-key": "k", requests: [content("a"), content("b")] },
  ],
])("%s gives one vector for each text, in order", async ([api, answer, seen]) => {
  expect(await ask(api, answer)).toMatchObject({ vectors: [[1], [2]], seen });
});

test.for([[[1]], [[1], [0]], "text"])("an unusable answer is an error: %j", async (embeddings) => {
  await expect(ask("ollama", { embeddings })).rejects.toThrow("did not answer with embeddings");
});
