import type { ChatState } from "@tiller/agent";
import { unwatched } from "@tiller/agent";
import { maskSecrets } from "@tiller/diagnostics";
import type { LogEvent } from "@tiller/protocol";
import { readPrompt } from "../briefing/prompt.ts";
import type { Chats } from "../chats/chats.ts";
import type { Profile } from "../models/profile.ts";
import type { BaseParts } from "../parts.ts";

const EXCERPT_CHARS = 1000;
/** A model that must reason does so out of the same budget. */
const REPLY_TOKENS = 1000;
const MAX_TITLE_CHARS = 80;
const TIMEOUT_MS = 60_000;

/** Nothing if the model has answered the request, or talked, instead of naming it. */
function titleIn(reply: string): string | undefined {
  const lines = reply
    .replace(/^.*<\/think>/s, "")
    .trim()
    .split("\n");
  const title = (lines[0] ?? "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/^[#*"'“«「 ]*(title: *)?[*"'“«「 ]*|[*"'”»」.。 ]+$/gi, "");
  return lines.length === 1 && /[\p{L}\p{N}]/u.test(title) && title.length <= MAX_TITLE_CHARS ? title : undefined;
}

interface Exchange {
  request: string;
  answer: string;
  model: string;
  turnId: string;
}

/** The first request and its answer, if that answer has just come and the chat has no title yet. */
function firstExchange(events: Iterable<LogEvent>): Exchange | undefined {
  let [request, answer, model] = ["", "", ""];
  let exchange: Exchange | undefined;
  for (const event of events) {
    if (event.type === "chat.titled") return undefined;
    if (event.type === "chat.rewound") request = "";
    else if (event.type === "message.completed" && event.role === "user") request ||= event.text;
    else if (event.type === "message.completed") [answer, model] = [event.text, event.model];
    else if (event.type === "turn.finished" && event.status === "completed") {
      if (exchange) return undefined;
      exchange = { request, answer, model, turnId: event.turnId ?? "" };
    }
  }
  return exchange;
}

/** Asks a model to name a chat, once. */
export class Titles {
  readonly #parts: BaseParts;
  readonly #chats: Chats;
  readonly #asking = new Map<string, AbortController>();

  constructor(parts: BaseParts, chats: Chats) {
    this.#parts = parts;
    this.#chats = chats;
  }

  async make(chatId: string, profile: Profile): Promise<void> {
    const { store, models, profiles, configuration } = this.#parts;
    const exchange = firstExchange(store.log.events(chatId));
    // The default may have changed since, and what was told to a local model must not go to a hosted one.
    if (exchange?.model !== profile.fields.model) return;
    const excerpt = (text: string): string =>
      maskSecrets(text, profiles.secrets).slice(0, EXCERPT_CHARS).toWellFormed();
    const text = `Request:\n${excerpt(exchange.request)}\n\nAnswer:\n${excerpt(exchange.answer)}`;
    const system = readPrompt(configuration.folders, "prompts/title.md");
    const stop = new AbortController();
    const signal = AbortSignal.any([stop.signal, AbortSignal.timeout(TIMEOUT_MS)]);

    this.#asking.set(chatId, stop);
    const outcome = await models
      .forTurn(this.#withLittleEffort(this.#chats.stateOf(chatId), profile), profile)
      .send({ system, messages: [{ role: "user", text }], tools: [], maxOutputTokens: REPLY_TOKENS }, unwatched(signal))
      .finally(() => this.#asking.delete(chatId));
    if (stop.signal.aborted) return;
    if (outcome.kind === "failure") throw new Error(`No title was made: ${outcome.message}`);
    const { usage, cost, finishReason } = outcome;
    const title = finishReason === "stop" ? titleIn(outcome.text) : undefined;
    this.#chats.report(chatId, { type: "chat.titled", by: "model", title, ofTurnId: exchange.turnId, usage, cost });
  }

  stop(chatId: string): void {
    this.#asking.get(chatId)?.abort();
  }

  close(): void {
    for (const stop of this.#asking.values()) stop.abort();
  }

  #withLittleEffort(state: ChatState, { id, fields }: Profile): ChatState {
    const { ENABLE_MODEL_REASONING, MODEL_REASONING_EFFORT } = this.#parts.settings;
    const usual = state.model?.effort ?? fields.effort ?? (ENABLE_MODEL_REASONING ? MODEL_REASONING_EFFORT : undefined);
    const effort = usual === undefined || usual === "none" || usual === "minimal" ? usual : "low";
    return { ...state, model: { ...state.created, type: "model.changed", profileId: id, model: fields.model, effort } };
  }
}
