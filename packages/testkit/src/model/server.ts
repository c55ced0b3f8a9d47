import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { inputTokens } from "./accounting.ts";
import { deliver } from "./deliver.ts";
import { imageProblem } from "./images.ts";
import type { Refusal, Reply } from "./replies.ts";
import type { Envelope, Wire } from "./wire.ts";
import { anthropic } from "./wires/anthropic.ts";
import { chatCompletions } from "./wires/chat-completions.ts";
import type { ChatRequest } from "./wires/chat-request.ts";
import { gemini } from "./wires/gemini.ts";
import { ollama } from "./wires/ollama.ts";
import { responses } from "./wires/responses.ts";

export type ScriptEntry<Body = ChatRequest> = Reply | ((request: Body) => Reply | Promise<Reply>);

export interface ModelOptions<Body = ChatRequest> {
  /** The only key that is accepted. Left out, any or none is. */
  apiKey?: string;
  /** The only model name that is accepted. Left out, any is. */
  model?: string;
  /** A longer request is refused in the provider's words, and is among the `rejections`. A token is four characters. */
  contextWindow?: number;
  /** Answers once the script is used up. */
  otherwise?: ScriptEntry<Body>;
}

export interface ScriptedModel<Body = ChatRequest> extends AsyncDisposable {
  readonly baseUrl: string;
  /** The valid requests, in order. */
  readonly requests: Body[];
  /** The headers of each of `requests`. */
  readonly headers: IncomingHttpHeaders[];
  /** Why requests were refused. A scripted `fails()` is not among them. */
  readonly rejections: string[];
  /** How many times a client left before its reply had ended. */
  readonly hangUps: number;
  push(...replies: ScriptEntry<Body>[]): void;
  /** Whether a request, by default the last, lets the model call no tool. */
  areToolsOff(request?: Body): boolean;
  /** The limit on the reply that a request, by default the last, states. */
  maxOutputTokens(request?: Body): number | undefined;
  /** The tool results in the last request. */
  toolResults(): string[];
  lastToolResult(): string;
  /** Whether every request began with the previous one's tools and messages, unchanged. */
  extendsPrevious(): boolean;
  close(): Promise<void>;
}

async function serve<Body>(
  wire: Wire<Body>,
  script: ScriptEntry<Body>[],
  options: ModelOptions<Body>,
): Promise<ScriptedModel<Body>> {
  const queue = [...script];
  const requests: Body[] = [];
  const headers: IncomingHttpHeaders[] = [];
  const rejections: string[] = [];
  let hangUps = 0;

  function refuse(response: ServerResponse, refusal: Refusal): void {
    response.writeHead(refusal.status, { "content-type": "application/json", ...refusal.headers });
    response.end(JSON.stringify(wire.renderRefusal(refusal)));
  }

  function reject(response: ServerResponse, status: number, message: string, code?: string): void {
    rejections.push(message);
    if (!response.headersSent) refuse(response, { kind: "refusal", status, message, code });
  }

  const renderWhole: Wire<Body>["render"] = (...reply) => {
    if (!wire.renderWhole) throw new Error("This protocol's server only streams.");
    return [JSON.stringify(wire.renderWhole(...reply))];
  };

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const parsed: unknown = await json(request).catch(() => undefined);
    const { url = "" } = request;
    // A client may ask a local server what it has loaded, and this one does not say.
    if (request.method === "GET")
      return refuse(response, { kind: "refusal", status: 404, message: `Invalid URL (GET ${url})` });
    if (request.method !== "POST" || !(typeof wire.path === "string" ? url === wire.path : wire.path.test(url))) {
      return reject(response, 404, `Invalid URL (${request.method} ${request.url})`);
    }
    const key = wire.keyOf(request.headers);
    if (options.apiKey !== undefined && key !== options.apiKey) {
      return reject(
        response,
        wire.wrongKeyStatus ?? 401,
        `Incorrect API key provided: ${key ?? "(none)"}.`,
        "invalid_api_key",
      );
    }
    const envelope: Envelope = { url, headers: request.headers, key };
    const checked = wire.check(parsed, envelope);
    if ("problem" in checked) return reject(response, 400, checked.problem);
    const { body, model } = checked;
    const badImage = imageProblem(body);
    if (badImage) return reject(response, 400, badImage);
    if (options.model !== undefined && model !== options.model) {
      return reject(response, 404, `The model \`${model}\` does not exist.`, "model_not_found");
    }
    if (options.contextWindow !== undefined && inputTokens(body) > options.contextWindow) {
      return reject(response, 400, wire.overflow(inputTokens(body), options.contextWindow), "context_length_exceeded");
    }
    const serial = requests.push(body);
    headers.push(request.headers);
    const entry = queue.shift() ?? options.otherwise;
    if (!entry) return reject(response, 400, `The script has run out: request ${serial} has no reply.`);

    const { content, delivery } = typeof entry === "function" ? await entry(body) : entry;
    if (content.kind === "refusal") return refuse(response, content);
    const render = delivery.isWhole ? renderWhole : wire.render;
    const chunks =
      content.kind === "message"
        ? render(content, body, serial, envelope)
        : content.chunks.map((chunk) => (typeof chunk === "string" ? chunk : wire.renderEvent(chunk)));
    if ((await deliver(response, chunks, delivery)) === "hung up") hangUps++;
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => reject(response, 400, `The script threw: ${error}`));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  }

  function lastRequest(): Body {
    const last = requests.at(-1);
    if (!last) throw new Error(`The model got no request. Rejections: ${rejections.join(" | ")}`);
    return last;
  }

  function toolResults(): string[] {
    const last = requests.at(-1);
    return last ? wire.toolResults(last) : [];
  }

  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}${wire.basePath ?? "/v1"}`,
    requests,
    headers,
    rejections,
    get hangUps(): number {
      return hangUps;
    },
    push: (...replies) => void queue.push(...replies),
    areToolsOff: (request = lastRequest()) => wire.areToolsOff(request),
    maxOutputTokens: (request = lastRequest()) => wire.maxOutputTokens(request),
    toolResults,
    lastToolResult() {
      const result = toolResults().at(-1);
      if (result === undefined) throw new Error(`The model got no tool result. Rejections: ${rejections.join(" | ")}`);
      return result;
    },
    extendsPrevious() {
      const prefixes = requests.map((body) => wire.prefix(body).map((item) => JSON.stringify(item)));
      return prefixes.every((prefix, at) => (prefixes[at - 1] ?? []).every((item, index) => item === prefix[index]));
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}

const WIRES = { chat_completions: chatCompletions, responses, gemini, anthropic, ollama };
export type MockApi = keyof typeof WIRES;
type BodyOf<Api extends MockApi> = ReturnType<(typeof WIRES)[Api]> extends Wire<infer Body> ? Body : never;

/** A server on loopback that plays the script, and refuses what a provider would. It speaks Chat Completions by default. */
export function startModel<Api extends MockApi = "chat_completions">(
  script: ScriptEntry<BodyOf<NoInfer<Api>>>[],
  options: ModelOptions<BodyOf<NoInfer<Api>>> & { api?: Api } = {},
): Promise<ScriptedModel<BodyOf<Api>>> {
  return serve(WIRES[options.api ?? "chat_completions"]() as Wire<BodyOf<Api>>, script, options);
}
