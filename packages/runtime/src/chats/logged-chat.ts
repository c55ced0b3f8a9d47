import { applyEvent, type Chat, type ChatState, chatStatus, initialState } from "@tiller/agent";
import { createStreamMask, maskSecrets } from "@tiller/diagnostics";
import {
  type ChatLabels,
  type ChatSummary,
  type EventOf,
  type LiveEvent,
  type LiveEventBody,
  type LogEvent,
  type LogEventBody,
  type Notification,
  withLabel,
} from "@tiller/protocol";
import type { Store } from "@tiller/store";
import { newId } from "../ids.ts";
import { withoutKeys } from "../masking.ts";
import { localDate } from "../time/clock.ts";
import { LiveText } from "./live-text.ts";
import { PartialAnswer } from "./partial-answer.ts";

export interface ChatHost {
  readonly store: Store;
  readonly maxLiveOutputChars: number;
  /** Our own keys, which are never stored. */
  readonly keys: ReadonlySet<string>;
  notify(notification: Notification): void;
}

const ENDS_STREAMING: ReadonlySet<LogEvent["type"]> = new Set([
  "message.completed",
  "step.retrying",
  "context.overflowed",
  "turn.closing",
  "verification.progress",
  "verification.finished",
  "turn.interrupted",
  "turn.finished",
] as const);

/** These do not move a chat in the list. */
const KEEPS_PLACE: ReadonlySet<LogEvent["type"]> = new Set(["chat.titled", "chat.pinned", "workspace.moved"] as const);

/** One chat's log, with the state folded from it. Only the holder of the chat's lease may commit. */
export class LoggedChat implements Chat {
  readonly id: string;
  readonly state: ChatState;
  #summary: ChatSummary;
  #labels: ChatLabels = { pinned: false };
  readonly #host: ChatHost;
  readonly #live: LiveText;
  readonly #partial: PartialAnswer;
  readonly #waiting = new Set<() => void>();

  constructor(summary: ChatSummary, host: ChatHost) {
    this.id = summary.id;
    this.#summary = summary;
    this.#host = host;
    this.#live = new LiveText(
      (body) => this.#publishLive(body),
      host.maxLiveOutputChars,
      () => createStreamMask(host.keys),
    );
    this.#partial = new PartialAnswer(host.store, this.id);
    const [created, ...rest] = host.store.log.read(this.id, 0).events;
    if (created?.type !== "chat.created") throw new Error(`The log of chat ${this.id} has lost its first event.`);
    this.state = initialState(created, localDate(new Date(created.at)));
    for (const event of rest) this.#apply(event);
    this.#refreshHistory();
  }

  get summary(): ChatSummary {
    return this.#summary;
  }

  get labels(): ChatLabels {
    return this.#labels;
  }

  /** Folds in what is in the log and not yet in `state`, which another runtime may have written. */
  readOn(): void {
    for (const event of this.#host.store.log.events(this.id, this.state.seq)) this.#apply(event);
    this.#refreshHistory();
  }

  /** Folds in at most one page of the same. True if there is more. */
  readPage(): boolean {
    const { events, more } = this.#host.store.log.read(this.id, this.state.seq);
    for (const event of events) this.#apply(event);
    return more;
  }

  /** For a runtime that has just taken the lease. */
  catchUp(stored: ChatSummary): void {
    this.readOn();
    this.#summary = stored;
    this.#updateSummary(stored.updatedAt);
  }

  commit(bodies: readonly LogEventBody[], { durable } = { durable: false }): void {
    const endsStreaming = bodies.some(({ type }) => ENDS_STREAMING.has(type));
    this.#live.flush(
      (id) => endsStreaming || bodies.some((body) => body.type === "tool.finished" && body.callId === id),
    );
    const { keys } = this.#host;
    const at = new Date().toISOString();
    let turnId = this.state.turn?.id ?? null;
    const events = bodies.map((body, index): LogEvent => {
      if (body.type === "turn.started") turnId = newId();
      return { seq: this.state.seq + 1 + index, at, chatId: this.id, turnId, ...withoutKeys(body, keys) };
    });
    const clearPartial = (endsStreaming && this.#partial.isOnDisk) || bodies[0]?.type === "turn.interrupted";
    this.#host.store.log.append(events, { durable, clearPartial });

    if (endsStreaming) {
      this.#live.end();
      this.#partial.forget();
    }
    for (const event of events) {
      this.#apply(event);
      if (event.type === "tool.finished") this.#live.end(event.callId);
    }
    this.#refreshHistory();
    for (const event of events) this.#host.notify({ method: "event", params: event });
    const isLabel = bodies.every(({ type }) => KEEPS_PLACE.has(type));
    this.#updateSummary(isLabel ? this.#summary.updatedAt : at);
    for (const wake of this.#waiting) wake();
  }

  /** Marks the open turn as one that nothing is driving. */
  interrupt(reason: EventOf<"turn.interrupted">["reason"], message?: string): void {
    if (!this.state.turn || this.state.turn.interrupted) return;
    this.#live.flush();
    this.commit([{ type: "turn.interrupted", reason, message, partialText: this.#partial.read() || undefined }]);
  }

  nextCommit(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        this.#waiting.delete(wake);
        signal.removeEventListener("abort", wake);
        resolve();
      };
      this.#waiting.add(wake);
      signal.addEventListener("abort", wake);
    });
  }

  stream(type: LiveEventBody["type"], id: string, text: string): void {
    this.#live.add(type, id, text);
  }

  streamed(type: LiveEventBody["type"], id: string): string {
    return this.#live.text(type, id);
  }

  liveEvents(): LiveEvent[] {
    return this.#live.snapshot().map((body) => this.#wrap(body));
  }

  #apply(event: LogEvent): void {
    applyEvent(this.state, event);
    this.#labels = withLabel(this.#labels, event);
  }

  #refreshHistory(): void {
    if (this.state.history.isStale) this.state.history.refold(this.#folded());
  }

  /** The events that `state` holds. Another runtime may have written more by now. */
  *#folded(): Generator<LogEvent> {
    for (const event of this.#host.store.log.events(this.id, 1)) {
      if (event.seq > this.state.seq) return;
      yield event;
    }
  }

  #wrap(body: LiveEventBody): LiveEvent {
    return { at: new Date().toISOString(), chatId: this.id, turnId: this.state.turn?.id ?? null, ...body };
  }

  #publishLive(body: LiveEventBody): void {
    if (body.type === "message.delta") this.#partial.add(body.text);
    this.#host.notify({ method: "event", params: this.#wrap(body) });
  }

  #updateSummary(updatedAt: string): void {
    const { mode, model, created } = this.state;
    const [profileId, effort] = [model?.profileId ?? null, model?.effort ?? null];
    const { title: given, pinned } = this.#labels;
    const title = given ? maskSecrets(given) : this.#summary.title || maskSecrets(this.state.title);
    const status = chatStatus(this.state);
    const now = { title, pinned, workspace: created.workspace, mode, profileId, effort, status };
    if (Object.entries(now).every(([name, value]) => this.#summary[name as keyof typeof now] === value)) return;
    this.#summary = { ...this.#summary, ...now, updatedAt };
    this.#host.store.log.saveSummary(this.#summary);
    this.#host.notify({ method: "chat", params: this.#summary });
  }
}
