import assert from "node:assert/strict";
import type { ModelFailure, ModelReply, ModelStream } from "../../../packages/agent/src/model.ts";
import * as anthropicReply from "../../../packages/models/src/anthropic/reply.ts";
import { readReply as readChatReply } from "../../../packages/models/src/chat-completions/read-reply.ts";
import type { Dialect } from "../../../packages/models/src/exchange/dialect.ts";
import { readReply } from "../../../packages/models/src/exchange/read-reply.ts";
import { statusFailure } from "../../../packages/models/src/failures/failures.ts";
import * as geminiReply from "../../../packages/models/src/gemini/reply.ts";
import { readReply as readOllamaReply } from "../../../packages/models/src/ollama/reply.ts";
import type { ModelProfile } from "../../../packages/models/src/profile.ts";
import * as responsesReply from "../../../packages/models/src/responses/reply.ts";
import { Usage } from "../../../packages/protocol/src/usage.ts";
import type { MessageContent } from "../../../packages/testkit/src/model/replies.ts";
import type { Wire } from "../../../packages/testkit/src/model/wire.ts";
import { anthropic } from "../../../packages/testkit/src/model/wires/anthropic.ts";
import { chatCompletions } from "../../../packages/testkit/src/model/wires/chat-completions.ts";
import { gemini } from "../../../packages/testkit/src/model/wires/gemini.ts";
import { ollama } from "../../../packages/testkit/src/model/wires/ollama.ts";
import { responses } from "../../../packages/testkit/src/model/wires/responses.ts";
import { jsonValue, mutateDocument, mutateRecords, noise, word } from "../mutate.ts";
import type { Target } from "../target.ts";

type Read = (profile: ModelProfile, response: Response, stream: ModelStream) => Promise<ModelReply | ModelFailure>;

const KEY = "fuzzed-key-0123456789";
const PROFILE: ModelProfile = {
  ...{ provider: "custom", api: "chat_completions", baseUrl: "http://127.0.0.1/v1", model: "small", apiKey: KEY },
  ...{ timeoutMs: 1000, env: {}, supportsTools: true, recoversTextCalls: true, memory: new Map() },
};
const REQUEST = { model: "small", messages: [], input: [], contents: [], stream_options: { include_usage: true } };
const TOKENS = [
  ...["error", "message", "index", "type", "id", "text", "content", "arguments", "usage", "signature", "phase"],
  ...["extra_content", "reasoning_details", "stop", "length", "failed", "data: ", "event: ", "[DONE]", KEY],
];
const ERRORS = [
  { error: { message: `Incorrect key: ${KEY}`, code: "invalid_request", param: "top_p" } },
  { error: { message: "This model's maximum context length is 8192 tokens. However, you requested 9000 tokens." } },
  { error: { message: "Provider failed", metadata: { raw: `{"error":{"message":"no model for ${KEY}"}}` } } },
  { error: { code: 429, status: "RESOURCE_EXHAUSTED", details: [{ retryDelay: "7s" }] } },
  { detail: [{ loc: ["body", "tools"], msg: "extra fields not permitted" }] },
];

const dialect =
  (reader: Pick<Dialect<never>, "createReader">): Read =>
  (profile, response, stream) =>
    readReply(profile, reader, "origin", response, stream);

/** As the providers' SDKs read it: with no limit on depth. */
function bodyOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

async function outcomeOf(read: Read, chunks: Uint8Array[]): Promise<ModelReply | ModelFailure> {
  let shown = "";
  const response = new Response(ReadableStream.from(chunks), { headers: { "content-type": "text/event-stream" } });
  const outcome = await read(PROFILE, response, {
    signal: new AbortController().signal,
    onText(text) {
      shown += text;
    },
    onReasoning() {},
    onNotice() {},
  });
  if (outcome.kind === "reply") assert.equal(shown.length, outcome.text.length, "What streamed is not the answer.");
  return outcome;
}

function streamOf<Body>(createWire: () => Wire<Body>, read: Read): Target {
  return (dice) => {
    const content: MessageContent = {
      kind: "message",
      reasoning: dice.oneIn(2) ? dice.some(3, () => word(dice)) : [],
      text: dice.some(4, () => noise(dice)),
      calls: dice.some(3, () => ({ tool: "read_file", arguments: JSON.stringify({ path: jsonValue(dice) }) })).slice(1),
    };
    const envelope = { url: "/v1beta/models/small:streamGenerateContent?alt=sse", headers: {}, key: KEY };
    const events = createWire().render(content, REQUEST as Body, 1, envelope);
    const isIntact = dice.oneIn(5);
    const input = Buffer.from((isIntact ? events : mutateRecords(dice, events, TOKENS)).join(""));
    return {
      input,
      async check() {
        const outcome = await outcomeOf(read, [input]);
        // It goes into the event log, so it has to be storable and to fit the event's schema.
        assert.equal(JSON.stringify(await outcomeOf(read, dice.cut(input))), JSON.stringify(outcome));
        if (outcome.kind === "failure") return assert(!isIntact && !outcome.message.includes(KEY), outcome.message);
        Usage.optional().parse(outcome.usage);
        if (!isIntact) return;
        assert.equal(outcome.text, content.text.join(""));
        assert.deepEqual(
          outcome.toolCalls.map(({ callId: _, ...call }) => call),
          content.calls,
        );
      },
    };
  };
}

export const targets: Record<string, Target> = {
  "chat-completions": streamOf(chatCompletions, readChatReply),
  responses: streamOf(responses, dialect(responsesReply)),
  anthropic: streamOf(anthropic, dialect(anthropicReply)),
  gemini: streamOf(gemini, dialect(geminiReply)),
  ollama: streamOf(ollama, readOllamaReply),
  "model-errors"(dice) {
    const input = mutateDocument(dice, dice.pick(ERRORS), TOKENS);
    return {
      input,
      check() {
        const { message } = statusFailure(PROFILE, dice.pick([400, 403, 404, 429, 500]), bodyOf(input));
        assert(message.length < 1000 && !message.includes(KEY) && !/\p{Cc}/u.test(message), message);
      },
    };
  },
};
