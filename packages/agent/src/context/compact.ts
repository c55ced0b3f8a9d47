import type { ContextEdit, EventOf, LogEventBody, TurnError } from "@tiller/protocol";
import type { Message } from "../model.ts";
import type { Chat, Services } from "../services.ts";
import type { Measure } from "./measure.ts";
import { Plan } from "./plan.ts";
import { type Preface, requestsText } from "./preface.ts";
import { SummaryWriter } from "./summary.ts";

/** A summary that frees less than this share of the threshold is not worth its request. */
const LEAST_GAIN = 0.1;

type Trigger = EventOf<"context.compacted">["trigger"];

export interface Compaction {
  /** The chat's tokens now, without the prompt and the tools. */
  readonly tokens: number;
  readonly hasChanged: boolean;
  /** Why a summary that was needed is missing. */
  readonly error?: TurnError | undefined;
  readonly wasStopped?: boolean;
}

export function hasTooManyMessages({ state: { history } }: Chat, { context }: Services): boolean {
  return history.messages.length + (history.pending ? 1 : 0) > context.maxMessages;
}

function wantsSummary(chat: Chat, services: Services, plan: Plan, { budget }: Measure, trigger: Trigger): boolean {
  const { old, shortened } = plan;
  // Requests stay word for word, and one message is no more than a summary.
  if (old.length < 2 || old.every(({ role }) => role === "user")) return false;
  if (trigger === "manual") return true;
  if (shortened > budget.input && plan.expected - plan.summaryTokens < shortened) return true;
  if (chat.state.history.gauge.summaryFailed) return false;
  if (hasTooManyMessages(chat, services) && old.length > 2) return true;
  return shortened > budget.target && shortened - plan.expected > budget.threshold * LEAST_GAIN;
}

/** Turns old results into references and, if that is not enough, has older messages summarised. */
export async function compact(
  chat: Chat,
  services: Services,
  measure: Measure,
  { trigger, focus }: { trigger: Trigger; focus?: string | undefined },
  signal: AbortSignal,
): Promise<Compaction> {
  const { preface: earlier, gauge } = chat.state.history;
  const { fixed, budget, scale } = measure;
  const plan = new Plan(chat.state, measure, services.context);
  if (measure.chat >= budget.threshold || trigger === "manual") plan.shortenOldResults();
  if (plan.shortened > budget.threshold) plan.easeLastMessages();

  const ceiling = gauge.refusal && gauge.refusal.window === undefined ? Math.floor(budget.input) : undefined;
  const compacted = (tokens: number, preface?: Preface): Extract<LogEventBody, { type: "context.compacted" }> => {
    const { summary, memory, requests = [], archive } = preface ?? {};
    const replaced = preface ? plan.cut : 0;
    const shortened = plan.references(replaced);
    const edit: ContextEdit = { shortened, replaced, requests: [...requests], archive, scale, ceiling };
    const [tokensBefore, tokensAfter] = [Math.round(fixed + measure.chat), Math.round(fixed + tokens)];
    const references = shortened.length;
    return { type: "context.compacted", trigger, tokensBefore, tokensAfter, references, summary, memory, edit };
  };

  let error: TurnError | undefined;
  if (wantsSummary(chat, services, plan, measure, trigger)) {
    const { unfit } = plan.requests();
    // The requests that now leave the preface are summarised like any other message.
    const leaving = unfit.filter((request) => earlier?.requests.includes(request));
    const messages = [...leaving.map(({ text }): Message => ({ role: "user", text })), ...plan.old];
    const writer = new SummaryWriter(chat, services, measure, signal);
    const written = await writer.write({ trigger, messages, maxTokens: plan.summaryTokens, focus });
    if (written.kind === "stopped") {
      chat.commit([{ type: "context.abandoned", ...writer.spent }]);
      return { tokens: measure.chat, hasChanged: false, wasStopped: true };
    }
    if (written.kind === "written") {
      const archive = unfit.length ? services.context.store(requestsText(unfit, earlier?.archive)) : undefined;
      const preface = plan.preface(written.text, archive);
      const tokens = plan.summarized(preface);
      if (tokens < plan.shortened || (hasTooManyMessages(chat, services) && tokens < budget.threshold)) {
        chat.commit([{ ...compacted(tokens, preface), ...writer.spent }]);
        return { tokens, hasChanged: true };
      }
    }
    const noGain: TurnError = { kind: "context", message: "The summary would not have made the chat any shorter." };
    error = written.kind === "failed" ? written.error : noGain;
    chat.commit([{ type: "context.abandoned", ...writer.spent }]);
  }
  const hasChanged = plan.references(0).length > 0;
  if (hasChanged) chat.commit([compacted(plan.shortened)]);
  return { tokens: plan.shortened, hasChanged, error };
}
