import type { ContextEdit, KeptRequest } from "@tiller/protocol";
import type { Message } from "../model.ts";
import { describeMode } from "../modes.ts";
import type { ChatState } from "../state/chat-state.ts";
import type { Measure } from "./measure.ts";
import { describeMemory } from "./memory.ts";
import { chooseRequests, goalOf, type Preface, prefaceText } from "./preface.ts";
import { asReference } from "./references.ts";
import type { ContextServices } from "./services.ts";

/** Each compaction voids the prompt cache, so references free at least this much if they can. */
const LEAST_FREED_TOKENS = 4000;
// These are shares of the target.
const SUMMARY_SHARE = 0.2;
const MEMORY_SHARE = 0.12;
const REQUESTS_SHARE = 0.35;
const REQUEST_FRAME_TOKENS = 8;

/** A compaction that is being worked out. It changes nothing in the chat. */
export class Plan {
  /** Where the messages that are not to be summarised begin. */
  cut: number;
  readonly summaryTokens: number;
  readonly #state: ChatState;
  readonly #measure: Measure;
  readonly #services: ContextServices;
  readonly #draft: Message[];
  readonly #memory: string;

  constructor(state: ChatState, measure: Measure, services: ContextServices) {
    const { messages, memory, told } = state.history;
    const { target, reply } = measure.budget;
    this.#state = state;
    this.#measure = measure;
    this.#services = services;
    this.#draft = [...messages];
    this.summaryTokens = Math.floor(Math.min(Math.max(target * SUMMARY_SHARE, 150), 3000, reply * 0.7));
    // The notes that said so may be among the summarised messages.
    const mode = told.mode === state.mode ? `\nMode: ${describeMode(state.mode)}.` : "";
    this.#memory = `${describeMemory(memory, Math.min(target * MEMORY_SHARE * 3, 8000))}${mode}\nDate: ${told.date}.`;
    this.cut = this.#startOfStep(messages.length - services.keepLast);
  }

  /** The messages that a summary would cover, less an earlier summary. */
  get old(): Message[] {
    const { messages, preface } = this.#state.history;
    return messages.slice(preface ? 1 : 0, this.cut);
  }

  /** The chat's tokens with references alone. */
  get shortened(): number {
    return this.#tokensFrom(0) + this.#measure.unexplained;
  }

  /** The chat's tokens with a summary of full length. */
  get expected(): number {
    return this.summarized(this.preface("")) + this.summaryTokens;
  }

  summarized(preface: Preface): number {
    return this.#measure.ofMessages([{ role: "user", text: prefaceText(preface) }]) + this.#tokensFrom(this.cut);
  }

  shortenOldResults(): void {
    const { budget, chat } = this.#measure;
    this.#shorten(0, this.cut, this.shortened - Math.min(budget.target, chat - LEAST_FREED_TOKENS));
  }

  /** Gives up as little as it must of the last messages, when they alone fill the window. */
  easeLastMessages(): void {
    const { threshold, input } = this.#measure.budget;
    const end = this.#draft.length;
    const lastStep = Math.max(this.cut, this.#startOfStep(end - 1));
    const least = (): number => Math.min(this.shortened, this.expected);
    this.#shorten(this.cut, lastStep, least() - threshold);
    while (this.cut < lastStep && least() > threshold) {
      do this.cut++;
      while (this.#draft[this.cut]?.role === "tool");
    }
    // The model has not seen the newest results yet, so they go only if the request could not be sent.
    this.#shorten(this.cut, end, least() - input);
    if (least() > input) this.cut = end;
  }

  /** The user's requests before the cut: those that stay word for word, and those that no longer fit. */
  requests(): { kept: KeptRequest[]; unfit: KeptRequest[] } {
    const { history } = this.#state;
    const { budget, ofText } = this.#measure;
    const requestsIn = (messages: Message[]): KeptRequest[] => messages.flatMap((one) => history.requestsIn(one));
    const all = [...(history.preface?.requests ?? []), ...requestsIn(this.old)];
    const hasLaterGoal = history.hasNewGoal || goalOf(requestsIn(history.messages.slice(this.cut)));
    const spare = budget.target * (1 - MEMORY_SHARE) - this.summaryTokens - this.#tokensFrom(this.cut);
    // All that is spare would leave the next compaction nothing to free.
    const room = Math.max(budget.target * REQUESTS_SHARE, spare * 0.8);
    const tokensOf = ({ text }: KeptRequest): number => ofText(text) + REQUEST_FRAME_TOKENS;
    const kept = new Set(chooseRequests(all, hasLaterGoal ? undefined : goalOf(all), room, tokensOf));
    return { kept: [...kept], unfit: all.filter((request) => !kept.has(request)) };
  }

  preface(summary: string, archive = this.#state.history.preface?.archive): Preface {
    return { summary, archive, memory: this.#memory, requests: this.requests().kept };
  }

  /** The results that became references, from a place on. */
  references(from: number): ContextEdit["shortened"] {
    const { messages } = this.#state.history;
    return this.#draft.flatMap((one, index) =>
      index >= from && one !== messages[index] ? [{ index, text: one.text }] : [],
    );
  }

  #tokensFrom(index: number): number {
    return this.#measure.ofMessages(this.#draft.slice(index)) + this.#measure.pending;
  }

  /** A call stays with its result. */
  #startOfStep(index: number): number {
    let start = Math.max(0, index);
    while (this.#draft[start]?.role === "tool") start--;
    return start;
  }

  /** Oldest first, until that many tokens are freed. */
  #shorten(from: number, to: number, tokens: number): void {
    let wanted = tokens;
    for (let index = from; index < to && wanted > 0; index++) {
      const message = this.#draft[index];
      const reference = message && asReference(message, this.#services);
      const freed = reference ? this.#measure.ofMessages([message]) - this.#measure.ofMessages([reference]) : 0;
      if (!reference || freed <= 0) continue;
      this.#draft[index] = reference;
      wanted -= freed;
    }
  }
}
