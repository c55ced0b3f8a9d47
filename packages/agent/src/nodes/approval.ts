import type { Effect, LogEventBody, Reason } from "@tiller/protocol";
import { clear } from "../calls/clearance.ts";
import { dependsOn } from "../calls/effects.ts";
import type { Approver, Chat, Next, Services } from "../services.ts";
import { openTurn } from "../state/chat-state.ts";
import { pendingApprovals } from "../state/waiting.ts";

/** Asks about every call that can be shown now, and waits for all the answers. */
export async function approval(chat: Chat, services: Services, signal: AbortSignal): Promise<Next> {
  const requests: LogEventBody[] = [];
  const earlier: Effect[] = [];
  for (const open of openTurn(chat.state).openCalls.values()) {
    if (open.approval) {
      earlier.push(...open.approval.effects);
      continue;
    }
    const clearance = await clear(chat, services, open);
    if (clearance.action === "finish") continue;
    const { effects } = clearance.prepared;
    if (dependsOn(effects, earlier)) break;
    earlier.push(...effects);
    if (clearance.action === "run") continue;
    const [{ callId }, tool] = [open.call, clearance.prepared.tool ?? open.call.tool];
    const { reasons, grants } = clearance;
    requests.push({ type: "approval.requested", approvalId: services.newId(), callId, tool, effects, reasons, grants });
  }
  if (requests.length) chat.commit(requests);

  const answers = pendingApprovals(chat.state).flatMap(({ reasons, approvalId, callId }): LogEventBody[] => {
    const answer = automaticAnswer(reasons, services.approver);
    return answer ? [{ type: "approval.resolved", approvalId, callId, by: "auto", ...answer }] : [];
  });
  if (answers.length) chat.commit(answers);

  const turn = openTurn(chat.state);
  while (pendingApprovals(chat.state).length && !signal.aborted && !turn.pausing) await chat.nextCommit(signal);
  return "tools";
}

function automaticAnswer(
  reasons: readonly Reason[],
  { yes, allow, attended, isEmbedded }: Approver,
): { decision: "allow" | "deny"; note?: string } | undefined {
  const unanswered = reasons.find(({ guard }) => (guard ? !allow.includes(guard) : !yes));
  if (!unanswered) return { decision: "allow" };
  if (attended) return undefined;
  const flag = unanswered.guard ? `--allow ${unanswered.guard}` : "--yes";
  const lacking = isEmbedded ? "onApproval" : flag;
  return { decision: "deny", note: `${unanswered.text} Nobody is there to approve, and ${lacking} was not given.` };
}
