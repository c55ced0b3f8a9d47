import { countTokens } from "../accounting.ts";
import type { MessageContent, Refusal } from "../replies.ts";
import { problemOf } from "../request-rules.ts";
import type { Envelope, Wire } from "../wire.ts";
import {
  GeminiRequest,
  modelProblem,
  pairingProblem,
  signatureFor,
  signatureProblem,
  toolsProblem,
} from "./gemini-request.ts";

type Scene = [content: MessageContent, body: GeminiRequest, serial: number, envelope: Envelope];
type Part = GeminiRequest["contents"][number]["parts"][number];

const PATH = /^\/v1beta\/models\/([^/:]+):streamGenerateContent\?alt=sse$/;
const FINISH_REASONS = { stop: "STOP", tool_calls: "STOP", length: "MAX_TOKENS", content_filter: "SAFETY" };

const STATUSES: Record<number, string> = {
  400: "INVALID_ARGUMENT",
  401: "UNAUTHENTICATED",
  403: "PERMISSION_DENIED",
  404: "NOT_FOUND",
  429: "RESOURCE_EXHAUSTED",
  503: "UNAVAILABLE",
};

const modelOf = (url: string): string => PATH.exec(url)?.[1] ?? "";
const renderEvent = (event: object): string => `data: ${JSON.stringify(event)}\r\n\r\n`;

/** Only the first of parallel calls is signed. Without calls, the signature comes last, on a part with no text. */
function partsOf(...[{ reasoning, text, calls }, , serial, { key, url }]: Scene): Part[] {
  const [first = { text: "" }, ...others] = calls.map(
    ({ tool, arguments: json }, index): Part => ({
      functionCall: { id: `g${serial}_${index}`, name: tool, args: JSON.parse(json) },
    }),
  );
  return [
    ...reasoning.map((piece) => ({ text: piece, thought: true })),
    ...text.map((piece) => ({ text: piece })),
    { ...first, thoughtSignature: signatureFor(key, modelOf(url), first) },
    ...others,
  ];
}

function responseOf(parts: Part[], isLast: boolean, ...[content, body, serial, { url }]: Scene): object {
  const { input, cached, answer, reasoning } = countTokens(body, content);
  const finishReason = isLast ? FINISH_REASONS[content.finishReason ?? "stop"] : undefined;
  const output = { cachedContentTokenCount: cached, candidatesTokenCount: answer, thoughtsTokenCount: reasoning };
  return {
    candidates: [{ content: { role: "model", parts }, finishReason, index: 0 }],
    usageMetadata: { promptTokenCount: input, ...(isLast ? output : {}) },
    modelVersion: modelOf(url),
    responseId: `response-${serial}`,
  };
}

function renderRefusal({ status, message, code }: Refusal): object {
  const error = { code: status, message, status: STATUSES[status] ?? "INTERNAL" };
  const type = (name: string): object => ({ "@type": `type.googleapis.com/google.rpc.${name}` });
  if (code === "invalid_api_key") {
    const details = [{ ...type("ErrorInfo"), reason: "API_KEY_INVALID", domain: "googleapis.com" }];
    return { error: { ...error, message: "API key not valid. Please pass a valid API key.", details } };
  }
  // The provider gives the delay in the body, and sends no Retry-After.
  const retryDelay = /retry in ([\d.]+s)/.exec(message)?.[1];
  return { error: retryDelay ? { ...error, details: [{ ...type("RetryInfo"), retryDelay }] } : error };
}

export function gemini(): Wire<GeminiRequest> {
  return {
    path: PATH,
    basePath: "",
    keyOf: (headers) => headers["x-goog-api-key"]?.toString(),
    wrongKeyStatus: 400,
    check(json, { key, url }) {
      const { data, error } = GeminiRequest.safeParse(json);
      if (error) return { problem: problemOf(error) };
      const model = modelOf(url);
      const problem =
        modelProblem(data, model) ?? pairingProblem(data) ?? signatureProblem(data, model, key) ?? toolsProblem(data);
      return problem ? { problem } : { body: json as GeminiRequest, model };
    },
    prefix: ({ systemInstruction, tools, contents }) => [
      systemInstruction,
      tools,
      ...contents.flatMap(({ role, parts }) => parts.map((part) => [role, part])),
    ],
    areToolsOff: ({ tools, toolConfig }) => !tools || toolConfig?.functionCallingConfig.mode === "NONE",
    maxOutputTokens: (body) => body.generationConfig?.maxOutputTokens,
    overflow: (tokens, window) =>
      `The input token count (${tokens}) exceeds the maximum number of tokens allowed (${window}).`,
    toolResults: ({ contents }) =>
      contents.flatMap(({ parts }) =>
        parts.flatMap(({ functionResponse: result }) => (result ? `${result.response.output}` : [])),
      ),
    render: (...scene) =>
      partsOf(...scene).map((part, index, all) => renderEvent(responseOf([part], index === all.length - 1, ...scene))),
    renderWhole: (...scene) => responseOf(partsOf(...scene), true, ...scene),
    renderEvent,
    renderRefusal,
  };
}
