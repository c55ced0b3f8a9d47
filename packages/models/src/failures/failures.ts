import type { ModelFailure } from "@tiller/agent";
import { codeOf, isRecord, isTooDeep, messageOf, PRESETS, tooDeep } from "@tiller/protocol";
import { ProxyError } from "../network/errors.ts";
import { SILENCE } from "../network/http-fetch.ts";
import type { Connection } from "../profile.ts";
import { contextOverflow } from "./context-overflow.ts";
import { MAX_EXAMINED_CHARS, mask, quote, retryAfterMs, wholeOf, wordsOf } from "./error-words.ts";
import { isAboutMalformedCall, type MalformedCall } from "./malformed-calls.ts";

/** A request for the list of models has no model. */
type Target = Connection & { model?: string };

/** A failure that a change to the request might cure. `complaint` is the server's own words, masked. */
interface Refusal extends ModelFailure {
  readonly complaint: string;
}

export function isRefusal(failure: ModelFailure): failure is Refusal {
  return "complaint" in failure;
}

const NO_SUCH_MODEL = /\b(invalid|unknown|not a valid) model\b|\bmodel\b.{0,100}\bnot (exist|found)/i;
// Gemini answers a bad key with a 400, and Anthropic an empty account.
const BAD_KEY = /invalid_api_key|API_KEY_INVALID|authentication_error|API key (not valid|expired)|Incorrect API key/i;
const NO_CREDIT = /insufficient[_ ](quota|balance|credits)|credit balance is too low|billing_error|Arrearage/i;
const RATE_LIMIT = /rate_limit_(error|exceeded)|RESOURCE_EXHAUSTED/;

const UNREACHABLE: Record<string, string> = {
  ECONNREFUSED: "refused the connection. Start its server, or pick another model profile.",
  ENOTFOUND: "could not be found. Check the address and your network connection.",
  EAI_AGAIN: "could not be found. Check the address and your network connection.",
  EHOSTUNREACH: "cannot be reached. Check the address and your network connection.",
  ENETUNREACH: "cannot be reached. Check the address and your network connection.",
  EADDRNOTAVAIL: "cannot be reached. Check the address and your network connection.",
  ETIMEDOUT: "did not answer. Check the address and your network connection.",
};

function nameOf({ provider, baseUrl }: Target): string {
  const { host } = new URL(baseUrl);
  const preset = PRESETS[provider];
  // A hosted provider's settings are often pointed at some other server that speaks its protocol.
  const isNamed = preset.isLocal || URL.parse(preset.baseUrl)?.host === host;
  return `${isNamed ? preset.label : "The model server"} at ${host}`;
}

function failure(
  profile: Target,
  cause: ModelFailure["cause"],
  what: string,
  blames?: ModelFailure["blames"],
): ModelFailure {
  return { kind: "failure", cause, message: `${nameOf(profile)} ${what}`, ...(blames && { blames }) };
}

/** What is wrong with a profile that no request could be made with. */
export function profileFailure(profile: Target): ModelFailure | undefined {
  const { baseUrl, apiKey = "", headers = {} } = profile;
  const misconfigured: Omit<ModelFailure, "message"> = { kind: "failure", cause: "config" };
  if (!/^https?:$/.test(URL.parse(baseUrl)?.protocol ?? "")) {
    const message = `"${mask(profile, baseUrl)}" is not a model server's address. Use one like http://localhost:1234/v1.`;
    return { ...misconfigured, message, blames: "address" };
  }
  if (/[^ -~]/.test(apiKey)) {
    return {
      ...misconfigured,
      message: "The API key holds a character that no key has. Paste it again.",
      blames: "key",
    };
  }
  const bad = Object.entries(headers).find(
    ([name, value]) => !/^[\w!#$%&'*+.^`|~-]+$/.test(name) || /[^\t -~]/.test(value),
  );
  if (!bad) return undefined;
  const message = `The extra header${quote(profile, bad[0])} holds a character that no header can. Correct it in the model settings.`;
  return { ...misconfigured, message };
}

/** What another key might cure. */
function keyFailure(profile: Target, status: number, error: unknown, headers?: Headers): ModelFailure | undefined {
  const whole = wholeOf(error);
  const said = quote(profile, error);
  if (status === 401 || BAD_KEY.test(whole)) {
    const what = profile.apiKey
      ? "rejected the API key. Check that it is whole and still valid."
      : "needs an API key, and none is set.";
    return failure(profile, "config", what, "key");
  }
  if (status === 402 || NO_CREDIT.test(whole)) {
    const what = `says that the account has no credit left${said}. Add credit, or change model.`;
    return failure(profile, "rejected", what, "key");
  }
  if (status === 403) {
    const what = profile.model
      ? `denied access to "${profile.model}"${said}. Check the API key and the model name.`
      : `denied access${said}. Check the API key.`;
    return failure(profile, "config", what, "key");
  }
  if (status !== 429 && !RATE_LIMIT.test(whole)) return undefined;
  const limited = failure(profile, "transient", `is limiting requests${said}. Try again in a moment.`, "key");
  return { ...limited, retryAfterMs: retryAfterMs(headers, whole) };
}

function contextFailure(profile: Target, error: unknown): ModelFailure | undefined {
  const overflow = contextOverflow(wholeOf(error));
  if (!overflow) return undefined;
  const size = overflow.limit ? ` of ${overflow.limit} tokens` : "";
  const what = `says that this chat does not fit the model's context window${size}${quote(profile, error)}.`;
  const advice = "Start a new chat, or use a larger window.";
  return { ...failure(profile, "context", `${what} ${advice}`), contextLimit: overflow.limit };
}

function malformedCall(profile: Target, error: unknown): MalformedCall | undefined {
  const inner = isRecord(error) && isRecord(error.error) ? error.error : error;
  if (!isAboutMalformedCall(profile, isRecord(inner) && inner.code, wordsOf(error))) return undefined;
  return { ...failure(profile, "transient", "could not read the model's tool call."), isMalformedCall: true };
}

function refusal(profile: Target, refused: ModelFailure, error: unknown): Refusal {
  const inner = isRecord(error) && isRecord(error.error) ? error.error : error;
  const parameter = isRecord(inner) && typeof inner.param === "string" ? `${inner.param}: ` : "";
  return { ...refused, complaint: mask(profile, parameter + wordsOf(error)).slice(0, MAX_EXAMINED_CHARS) };
}

/** For an answer with an error status. `error` is its body, parsed if it was JSON. */
export function statusFailure(profile: Target, status: number, error: unknown, headers?: Headers): ModelFailure {
  if (isTooDeep(error)) return statusFailure(profile, status, tooDeep(), headers);
  const known =
    malformedCall(profile, error) ?? keyFailure(profile, status, error, headers) ?? contextFailure(profile, error);
  if (known) return known;
  const said = quote(profile, error);
  const { model } = profile;
  const isUnknownModel =
    codeOf(error) === "model_not_found" ||
    (status === 404 && /\bmodels?\b/i.test(said)) ||
    (status === 400 && NO_SUCH_MODEL.test(said));
  if (model && isUnknownModel) {
    return failure(profile, "config", `has no model named "${model}"${said}. Check the model name.`, "model");
  }
  if (status === 404 || status === 405) return notAModelServer(profile, error);
  if (status < 400) {
    const target = quote(profile, headers?.get("location"));
    return failure(profile, "config", `has moved${target}. Put its new address in the model settings.`, "address");
  }
  if (status === 408 || status >= 500) {
    const failed = failure(profile, "transient", `failed with status ${status}${said}. Try again in a moment.`);
    const transient = { ...failed, retryAfterMs: retryAfterMs(headers, wholeOf(error)) };
    // llama.cpp answers a parameter that it does not take with a 500.
    return status === 500 && /unsupported|not support|unexpected|should be|must alternate/i.test(said)
      ? refusal(profile, transient, error)
      : transient;
  }
  const what = `refused the request${model ? ` for "${model}"` : ""} with status ${status}${said}.`;
  return refusal(profile, failure(profile, "rejected", what), error);
}

export function notAModelServer(profile: Target, body: unknown): ModelFailure {
  const where = `${new URL(profile.baseUrl).pathname}${quote(profile, body)}`;
  const hint = profile.api === "chat_completions" || profile.api === "responses" ? ": most end in /v1" : "";
  return failure(profile, "config", `has no chat API under ${where}. Check the address${hint}.`, "address");
}

/** For a stream that began well and did not end well. `error` is the error that it carried, if any. */
export function streamFailure(profile: Target, error?: unknown): ModelFailure {
  // A gateway that has already answered 200 puts the real status in the error.
  const status = isRecord(error) && typeof error.code === "number" ? error.code : 200;
  const known = malformedCall(profile, error) ?? keyFailure(profile, status, error) ?? contextFailure(profile, error);
  const what = `stopped before its answer was complete${quote(profile, error)}. Try again.`;
  return known ?? failure(profile, "transient", what);
}

export function oversizeFailure(profile: Target): ModelFailure {
  return failure(profile, "rejected", "sent more than any answer can hold. Check the server, or change model.");
}

/** For an error of the socket, at any point of the exchange. */
export function connectionFailure(profile: Target, error: unknown): ModelFailure {
  if (error instanceof ProxyError)
    return { kind: "failure", cause: "unreachable", message: mask(profile, error.message) };
  const code = codeOf(error) ?? "";
  const unreachable = UNREACHABLE[code];
  if (unreachable) return failure(profile, "unreachable", unreachable, "address");
  if (code === SILENCE) {
    const seconds = profile.timeoutMs / 1000;
    return failure(profile, "transient", `sent nothing for ${seconds} s. Try again, or raise MODEL_TIMEOUT.`);
  }
  const said = quote(profile, messageOf(error));
  if (/CERT|UNABLE_TO_/.test(code)) {
    return failure(profile, "config", `has a certificate that is not trusted${said}. Check the address.`, "address");
  }
  if (/^(EPROTO$|ERR_SSL_WRONG_VERSION|ERR_SSL_PACKET_LENGTH|HPE_INVALID_CONSTANT)/.test(code)) {
    const scheme = new URL(profile.baseUrl).protocol.slice(0, -1);
    return failure(profile, "config", `does not speak ${scheme}. Check the address and its port.`, "address");
  }
  return failure(profile, "transient", `dropped the connection${quote(profile, code) || said}. Try again.`);
}
