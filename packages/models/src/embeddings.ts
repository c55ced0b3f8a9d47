import * as z from "zod";
import { createAsk } from "./discovery/ask.ts";
import type { Connection } from "./profile.ts";

// A vector of zeros has no direction, so nothing can be near it.
const Vector = z.array(z.number()).refine((numbers) => numbers.some(Boolean));
const OpenAiAnswer = z
  .object({ data: z.array(z.object({ index: z.number().default(0), embedding: Vector })) })
  .transform(({ data }) => data.sort((a, b) => a.index - b.index).map(({ embedding }) => embedding));
const OllamaAnswer = z.object({ embeddings: z.array(Vector) }).transform(({ embeddings }) => embeddings);
const GeminiAnswer = z
  .object({ embeddings: z.array(z.object({ values: Vector })) })
  .transform(({ embeddings }) => embeddings.map(({ values }) => values));

interface Route {
  readonly url: string;
  readonly body: object;
  readonly answer: z.ZodType<number[][]>;
}

function routeFor({ api, baseUrl }: Connection, model: string, input: readonly string[]): Route {
  if (api === "anthropic") throw new Error("Anthropic's API has no embeddings.");
  if (api === "extension") throw new Error("An extension's provider has no embeddings.");
  if (api === "builtin") throw new Error("A built-in model makes no embeddings.");
  if (api === "ollama")
    return { url: baseUrl.replace(/(\/v1|\/api)?\/*$/, "/api/embed"), body: { model, input }, answer: OllamaAnswer };
  if (api !== "gemini")
    return { url: baseUrl.replace(/\/*$/, "/embeddings"), body: { model, input }, answer: OpenAiAnswer };
  const name = `models/${encodeURIComponent(model.replace(/^models\//, ""))}`;
  return {
    url: `${baseUrl.replace(/(\/v1(alpha|beta)?)?\/*$/, "")}/v1beta/${name}:batchEmbedContents`,
    body: { requests: input.map((text) => ({ model: name, content: { parts: [{ text }] } })) },
    answer: GeminiAnswer,
  };
}

/** One vector for each text, from the provider's embeddings route. Rejects with a message for the user. */
export async function embed(
  connection: Connection,
  model: string,
  texts: readonly string[],
  signal: AbortSignal,
): Promise<number[][]> {
  const { url, body, answer } = routeFor(connection, model, texts);
  const vectors = answer.safeParse(await createAsk(connection, connection.timeoutMs, signal)(url, body)).data;
  if (vectors?.length === texts.length) return vectors;
  throw new Error(`The server did not answer with embeddings of ${model}.`);
}
