import type { EventOf, LogEvent, LogEventBody, TurnLimits } from "@tiller/protocol";
import { targetOf } from "./context/memory.ts";
import { runTurn } from "./graph.ts";
import { type Chat, INTERRUPT, type Services } from "./services.ts";
import { applyEvent, type ChatState, initialState } from "./state.ts";

export interface SideJob {
  readonly agentId: string;
  readonly ofCallId?: string | undefined;
  /** For the user. */
  readonly task: string;
  /** Its first message. */
  readonly request: string;
  readonly limits: TurnLimits;
}

export type SideResult = Pick<EventOf<"subagent.finished">, "status" | "text">;

/** A chat in memory only. What the user should see of it goes into its parent's log. */
class SideChat implements Chat {
  readonly state: ChatState;
  result: SideResult | undefined;
  readonly #parent: Chat;
  readonly #agentId: string;
  #answer = "";

  constructor(parent: Chat, agentId: string) {
    this.#parent = parent;
    this.#agentId = agentId;
    this.state = initialState({ ...parent.state.created, mode: parent.state.mode }, parent.state.history.told.date);
  }

  commit(bodies: readonly LogEventBody[]): void {
    const { chatId } = this.state.created;
    for (const body of bodies) {
      const event = { seq: this.state.seq + 1, at: new Date().toISOString(), chatId, turnId: this.#agentId, ...body };
      applyEvent(this.state, event);
      this.#relay(event);
    }
  }

  #relay(event: LogEvent): void {
    const isReply = event.type === "message.completed" && event.role === "assistant";
    if (isReply) this.#answer = event.toolCalls.length ? "" : event.text;
    if (event.type === "turn.finished")
      this.result = { status: event.status, text: this.#answer || (event.error?.message ?? "") };
    if (!isReply && event.type !== "context.compacted" && event.type !== "context.abandoned") return;
    const calls = isReply ? event.toolCalls.map((call) => ({ tool: call.tool, target: targetOf(call) })) : [];
    const [step, { usage, cost }] = [this.state.turn?.step ?? 0, event];
    this.#parent.commit([{ type: "subagent.stepped", agentId: this.#agentId, step, calls, usage, cost }]);
  }

  nextCommit(): Promise<void> {
    return Promise.reject(new Error("A sub-agent has nobody to wait for."));
  }

  stream(): void {}

  streamed(): string {
    return "";
  }
}

/** Runs the same graph with its own context. Nobody answers its approvals, so whatever would ask is denied. */
export async function runSideAgent(
  parent: Chat,
  servicesFor: (own: ChatState) => Services,
  job: SideJob,
  signal: AbortSignal,
): Promise<SideResult> {
  const { agentId, ofCallId, task, request, limits } = job;
  parent.commit([{ type: "subagent.started", agentId, ofCallId, task }]);
  const chat = new SideChat(parent, agentId);
  const services = servicesFor(chat.state);
  chat.commit([
    { type: "turn.started", limits },
    { type: "message.completed", role: "user", messageId: services.newId(), text: request },
  ]);
  const approver = { yes: false, allow: [], attended: false };
  await runTurn(chat, { ...services, approver, verifier: undefined, recall: undefined }, signal);
  const result = chat.result ?? { status: "cancelled", text: "" };
  if (signal.reason !== INTERRUPT) parent.commit([{ type: "subagent.finished", agentId, ...result }]);
  return result;
}
