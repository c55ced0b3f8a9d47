import type { ModelFailure } from "@tiller/agent";
import type { Adapter, Connection } from "../profile.ts";

// Only the start is looked at, since these errors go on to quote whatever the model wrote.
const ANY_SERVER = [
  // Groq
  /^(failed to call a function|tool call validation failed)/i,
  // llama.cpp
  /^(failed to parse (input at pos|tool call arguments)|invalid diff: )/i,
  // Ollama
  /^(error parsing tool call|(failed to parse XML: )?XML syntax error|expected element type <)/i,
];
/** Some of Ollama's parsers pass on the error of Go's JSON reader with nothing added. */
const BARE_JSON_ERROR = /^(invalid character '.{1,6}' (after|in|looking)|unexpected end of JSON input)/;

/** Whether a server's error says that it could not read the model's call. */
export function isAboutMalformedCall({ provider, api }: Connection, code: unknown, words: string): boolean {
  if (code === "tool_use_failed" || ANY_SERVER.some((pattern) => pattern.test(words))) return true;
  return (provider === "ollama" || api === "ollama") && BARE_JSON_ERROR.test(words);
}

export interface MalformedCall extends ModelFailure {
  readonly isMalformedCall: true;
}

/** The same request would mostly fail in the same way, so it becomes a reply that the model can be told about. */
export function withMalformedCalls(adapter: Adapter): Adapter {
  return {
    name: adapter.name,
    async send(request, stream) {
      let text = "";
      let reasoning = "";
      const outcome = await adapter.send(request, {
        ...stream,
        onText(piece) {
          text += piece;
          stream.onText(piece);
        },
        onReasoning(piece) {
          reasoning += piece;
          stream.onReasoning(piece);
        },
      });
      if (!("isMalformedCall" in outcome)) return outcome;
      return { kind: "reply", text, reasoning, toolCalls: [], finishReason: "malformed" };
    },
  };
}
