import { type EventOf, type LogEvent, type LogEventBody, messageOf } from "@tiller/protocol";
import { targetOf } from "./context/memory.ts";
import { runTurn } from "./graph.ts";
import { limitOf } from "./limits.ts";
import { type Chat, INTERRUPT, type Limits, type Services } from "./services.ts";
import { applyEvent } from "./state/apply-event.ts";
import { type ChatState, initialState } from "./state/chat-state.ts";

export interface SideJob {
  readonly agentId: string;
  readonly ofCallId?: string | undefined;
  /** For the user. */
  readonly task: string;
  /** Its first message. */
  readonly request: string;
  readonly maxSteps: number;
  /** For work that ends with a call and not with an answer. An agent that answers first is reminded, once. */
  readonly goal?: { outcome(): string | undefined; readonly reminder: string };
  /** Gives the answer as it is to be kept. */
  review?(answer: string): Promise<string>;
}

export type SideResult = Pick<EventOf<"subagent.finished">, "status" | "text">;

/** Its services, which are the main agent's but for the model, the tools and the prompt. */
type ServicesFor = (own: ChatState) => Services;

/** A chat in memory only. What the user should see of it goes into its parent's log. */
class SideChat implements Chat {
  readonly state: ChatState;
  readonly #parent: Chat;
  readonly #job: SideJob;
  readonly #services: Services;
  readonly #parentLimits: Limits;
  #result: SideResult | undefined;
  #answer = "";
  #steps = 0;

  constructor(parent: Chat, servicesFor: ServicesFor, job: SideJob) {
    this.#parent = parent;
    this.#job = job;
    this.state = initialState({ ...parent.state.created, mode: parent.state.mode }, parent.state.history.told.date);
    const given = servicesFor(this.state);
    this.#parentLimits = given.limits;
    this.#services = {
      ...given,
      limits: { ...given.limits, turn: {} },
      approver: { yes: false, allow: [], attended: false },
      prepare: undefined,
      verifier: undefined,
      recall: undefined,
    };
  }

  /** Undefined if it was cut off. */
  async run(signal: AbortSignal): Promise<SideResult | undefined> {
    const { request, goal, maxSteps } = this.#job;
    const first = await this.#takeTurn(request, signal);
    const needsReminder = goal && first?.status === "completed" && !goal.outcome() && this.#steps < maxSteps;
    return needsReminder ? this.#takeTurn(goal.reminder, signal) : first;
  }

  async #takeTurn(text: string, signal: AbortSignal): Promise<SideResult | undefined> {
    this.#result = undefined;
    this.#answer = "";
    this.commit([
      { type: "turn.started", limits: { maxSteps: this.#job.maxSteps - this.#steps } },
      { type: "message.completed", role: "user", messageId: this.#services.newId(), text },
    ]);
    await runTurn(this, this.#services, signal);
    const outcome = this.#job.goal?.outcome();
    return outcome ? { status: "completed", text: outcome } : this.#result;
  }

  commit(bodies: readonly LogEventBody[]): void {
    const { chatId } = this.state.created;
    for (const body of bodies) {
      const event = {
        seq: this.state.seq + 1,
        at: new Date().toISOString(),
        chatId,
        turnId: this.#job.agentId,
        ...body,
      };
      const { tokens = 0, outputTokens = 0 } = this.state.turn?.spent ?? {};
      applyEvent(this.state, event);
      this.#relay(event, { tokens, outputTokens });
    }
    this.#followParent();
  }

  #relay(event: LogEvent, before: { tokens: number; outputTokens: number }): void {
    const isReply = event.type === "message.completed" && event.role === "assistant";
    if (isReply) {
      this.#answer = event.toolCalls.length ? "" : event.text;
      this.#steps += 1;
    }
    if (event.type === "turn.finished")
      this.#result = { status: event.status, text: this.#answer || (event.error?.message ?? "") };
    if (!isReply && event.type !== "context.compacted" && event.type !== "context.abandoned") return;

    const calls = isReply ? event.toolCalls.map((call) => ({ tool: call.tool, target: targetOf(call) })) : [];
    const [{ agentId }, { usage, cost }, now] = [this.#job, event, this.state.turn?.spent ?? before];
    const outputTokens = now.outputTokens - before.outputTokens;
    const estimate = usage ? undefined : { inputTokens: now.tokens - before.tokens - outputTokens, outputTokens };
    this.#parent.commit([{ type: "subagent.stepped", agentId, step: this.#steps, calls, usage, estimate, cost }]);
  }

  /** It pauses with the user's turn, and may spend only what that turn has left. */
  #followParent(): void {
    const [own, parent] = [this.state.turn, this.#parent.state.turn];
    if (!own) return;
    own.pausing ||= Boolean(parent?.pausing || this.#job.goal?.outcome());
    if (!parent) return;
    const share = (limit: "maxTokens" | "maxOutputTokens", spent: "tokens" | "outputTokens"): number =>
      own.spent[spent] + Math.max(0, limitOf(limit, parent, this.#parentLimits) - parent.spent[spent]);
    own.limits = {
      ...own.limits,
      maxTokens: share("maxTokens", "tokens"),
      maxOutputTokens: share("maxOutputTokens", "outputTokens"),
    };
  }

  /** Nobody else commits to it. */
  nextCommit(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => signal.addEventListener("abort", () => resolve(), { once: true }));
  }

  stream(): void {}

  streamed(): string {
    return "";
  }
}

async function attempt(
  parent: Chat,
  servicesFor: ServicesFor,
  job: SideJob,
  signal: AbortSignal,
): Promise<SideResult | undefined> {
  try {
    const result = await new SideChat(parent, servicesFor, job).run(signal);
    return result && job.review && !signal.aborted ? { ...result, text: await job.review(result.text) } : result;
  } catch (error) {
    return signal.reason === INTERRUPT ? undefined : { status: "failed", text: messageOf(error) };
  }
}

/**
 * Runs the same graph with its own context. Nobody answers its approvals, so whatever would ask is denied.
 * Undefined if a pause or an interruption cut it off. It then has to start again when the turn goes on.
 */
export async function runSideAgent(
  parent: Chat,
  servicesFor: ServicesFor,
  job: SideJob,
  signal: AbortSignal,
): Promise<SideResult | undefined> {
  const { agentId, ofCallId, task } = job;
  while (!signal.aborted && !parent.state.turn?.pausing) {
    parent.commit([{ type: "subagent.started", agentId, ofCallId, task }]);
    const result = await attempt(parent, servicesFor, job, signal);
    if (!result) continue;
    parent.commit([{ type: "subagent.finished", agentId, ...result }]);
    return result;
  }
  return undefined;
}
