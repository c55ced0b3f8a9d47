import type { EventOf, TurnError, Usage } from "@tiller/protocol";
import type { Message, ModelFailure, ModelOutcome, ModelReply } from "../model.ts";
import { retryDelay } from "../retry-delay.ts";
import type { Chat, Services } from "../services.ts";
import { unwatched } from "../unwatched.ts";
import type { Measure } from "./measure.ts";
import { defused } from "./preface.ts";
import { recordOf } from "./record.ts";

const WORDS_A_TOKEN = 0.55;
/** Of the room for a request, as our count is not the server's. */
const SAFE_SHARE = 0.9;
const MAX_REFUSALS = 3;
const MAX_PIECE_CHARS = 4000;

export interface SummaryJob {
  readonly trigger: EventOf<"context.summarizing">["trigger"];
  readonly messages: readonly Message[];
  readonly maxTokens: number;
  readonly focus: string | undefined;
}

export type Written = { kind: "written"; text: string } | { kind: "failed"; error: TurnError } | { kind: "stopped" };

/** Has the model summarise a chunk at a time, each with the summary so far, and adds up what that costs. */
export class SummaryWriter {
  spent: { usage?: Usage | undefined; cost?: number | undefined } = {};
  readonly #chat: Chat;
  readonly #services: Services;
  readonly #measure: Measure;
  readonly #signal: AbortSignal;

  constructor(chat: Chat, services: Services, measure: Measure, signal: AbortSignal) {
    this.#chat = chat;
    this.#services = services;
    this.#measure = measure;
    this.#signal = signal;
  }

  async write({ trigger, messages, maxTokens, focus }: SummaryJob): Promise<Written> {
    const { budget, fixed, ofText } = this.#measure;
    const system = this.#services.context.summaryPrompt();
    let room = (budget.input + fixed) * SAFE_SHARE - ofText(system + (focus ?? ""));
    const pieceChars = Math.floor(Math.min(Math.max(room / 8, 200), MAX_PIECE_CHARS));
    const pieces = recordOf(messages, pieceChars).map((text) => ({ text, tokens: ofText(text) + 1 }));
    let notes = this.#chat.state.history.preface?.summary ?? "";
    let [part, refusals, read, isSecondTry] = [1, 0, ofText(notes), false];

    while (pieces.length) {
      if (this.#isStopped()) return { kind: "stopped" };
      const space = Math.max(1, room - ofText(notes));
      const chunk = firstWithin(pieces, space);
      const parts = part + Math.ceil(tokensOf(pieces.slice(chunk.length)) / space);
      this.#chat.commit([{ type: "context.summarizing", trigger, part, parts }]);
      const input = read + tokensOf(chunk);
      const words = (Math.min(maxTokens, input / 2) * WORDS_A_TOKEN) / (isSecondTry ? 2 : 1);
      const outcome = await this.#ask(system, question(notes, chunk, words, focus));
      if (!outcome) return { kind: "stopped" };
      if (outcome.kind === "failure") {
        if (outcome.cause !== "context" || ++refusals > MAX_REFUSALS) return failedBy(outcome);
        room = Math.min(ofText(notes) + tokensOf(chunk) / 2, (outcome.contextLimit ?? room) * 0.6);
        continue;
      }
      const flaw = flawOf(outcome, ofText(outcome.text), input);
      if (flaw && isSecondTry) {
        const message = `${this.#services.model.name} twice wrote a summary that ${flaw}, so it was not used.`;
        return { kind: "failed", error: { kind: "context", message } };
      }
      isSecondTry = Boolean(flaw);
      if (flaw) continue;
      [notes, read] = [outcome.text.trim(), input];
      pieces.splice(0, chunk.length);
      part++;
    }
    return { kind: "written", text: notes };
  }

  #isStopped(): boolean {
    return this.#signal.aborted || Boolean(this.#chat.state.turn?.pausing);
  }

  /** Undefined if the user stopped or paused. */
  async #ask(system: string, text: string): Promise<ModelOutcome | undefined> {
    const { model, sleep } = this.#services;
    const signal = this.#signal;
    const messages: Message[] = [{ role: "user", text }];
    const request = { system, messages, tools: [], maxOutputTokens: this.#measure.budget.reply };
    for (let attempt = 1; !this.#isStopped(); ) {
      const outcome = await model.send(request, unwatched(signal)).catch((error: unknown) => {
        if (!signal.aborted) throw error;
        return undefined;
      });
      if (outcome?.kind === "reply") this.#record(outcome);
      if (outcome?.kind !== "failure") return outcome;
      const delayMs = retryDelay(outcome, attempt, Boolean(this.#chat.state.turn?.hasReplied), this.#services);
      if (delayMs === undefined) return outcome;
      if (!outcome.hasNextKey) attempt++;
      await sleep(delayMs, signal);
    }
    return undefined;
  }

  #record({ usage, cost }: ModelReply): void {
    const before = this.spent;
    const sum = (name: keyof Usage): number => (before.usage?.[name] ?? 0) + (usage?.[name] ?? 0);
    this.spent = {
      cost: cost === undefined ? before.cost : (before.cost ?? 0) + cost,
      usage: (usage ?? before.usage) && {
        inputTokens: sum("inputTokens"),
        outputTokens: sum("outputTokens"),
        cachedTokens: sum("cachedTokens"),
        cacheWriteTokens: sum("cacheWriteTokens") || undefined,
      },
    };
  }
}

interface Piece {
  readonly text: string;
  readonly tokens: number;
}

function tokensOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { tokens }) => sum + tokens, 0);
}

/** At least one. */
function firstWithin(pieces: readonly Piece[], space: number): Piece[] {
  let left = space;
  const unfit = pieces.findIndex(({ tokens }) => {
    left -= tokens;
    return left < 0;
  });
  return pieces.slice(0, unfit < 0 ? undefined : Math.max(1, unfit));
}

function question(notes: string, chunk: readonly Piece[], words: number, focus: string | undefined): string {
  return [
    notes && `<notes>\n${defused(notes)}\n</notes>`,
    `<chat>\n${chunk.map(({ text }) => text).join("\n")}\n</chat>`,
    focus && `The user asks you to focus on this: ${focus}`,
    `Write the new notes, in at most ${Math.max(20, Math.round(words / 10) * 10)} words.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function flawOf({ text, toolCalls, finishReason }: ModelReply, tokens: number, input: number): string | undefined {
  if (finishReason === "length" || finishReason === "content_filter") return "was cut off";
  if (!text.trim()) return "was empty";
  if (toolCalls.length || finishReason === "malformed") return "was a tool call";
  return tokens >= input ? "was no shorter than the chat" : undefined;
}

function failedBy({ cause, message }: ModelFailure): Written {
  const kind = cause === "config" || cause === "unreachable" ? "config" : cause === "context" ? "context" : "model";
  return { kind: "failed", error: { kind, message: `The request for a summary failed. ${message}` } };
}
