import type { Effect, Grant, Reason, UndoGap } from "@tiller/protocol";
import { limitOf } from "../limits.ts";
import { decide } from "../policy/decide.ts";
import { isBarred } from "../recovery/loops.ts";
import type { Chat, Services } from "../services.ts";
import { openTurn } from "../state/chat-state.ts";
import type { Approval, OpenCall } from "../state/turn-state.ts";
import type { PreparedCall, ToolResult } from "../toolbox.ts";
import { mayHaveActed, OUTCOME_UNKNOWN } from "../turn.ts";
import { questionProblem } from "./question.ts";

export type Clearance =
  | { action: "run"; prepared: PreparedCall }
  | { action: "ask"; prepared: PreparedCall; reasons: Reason[]; grants: Grant[] }
  | { action: "finish"; result: ToolResult };

const CUT_OFF: ToolResult = {
  status: "error",
  errorKind: "cut_off",
  output: "Not run: your reply hit the output limit in the middle of this call. Do the work in smaller calls.",
};

const OVER_LIMIT: ToolResult = {
  status: "cancelled",
  output: "Not run: the turn has reached its limit of tool calls.",
};

const LOOPING: ToolResult = {
  status: "error",
  errorKind: "loop",
  output:
    "Not run: this very call has had the same result several times, and nothing has changed since. To wait for something, run one command that waits for it.",
};

const STALE: ToolResult = {
  status: "error",
  errorKind: "stale",
  output: "Not run: what this call touches changed while it waited for approval. Read it again, then redo the call.",
};

function denial({ by, note }: NonNullable<Approval["answer"]>): ToolResult {
  const who = by === "user" ? "The user denied this call" : "This call was denied";
  const advice = "Do not try to reach the same end another way.";
  return { status: "denied", output: note ? `${who}: ${note}\n${advice}` : `${who}. ${advice}` };
}

function isCutOff(chat: Chat, { call }: OpenCall): boolean {
  const { reply } = openTurn(chat.state);
  return reply?.finishReason === "length" && reply.toolCalls.at(-1)?.callId === call.callId;
}

function gapKinds(effects: readonly Effect[]): UndoGap["kind"][] {
  return effects.flatMap((effect) => ("undoGaps" in effect && effect.undoGaps) || []).map(({ kind }) => kind);
}

/** What undo covers is learnt while the card waits, and only a gap that the user was not warned of spoils the answer. */
function isAsApproved(now: readonly Effect[], approved: readonly Effect[]): boolean {
  const deeds = (effects: readonly Effect[]): string =>
    JSON.stringify(effects, (key, value) => (key === "undoGaps" || key === "undoable" ? undefined : value));
  const warned = gapKinds(approved);
  const isNoWorse = warned.includes("too-many") || gapKinds(now).every((kind) => warned.includes(kind));
  return isNoWorse && deeds(now) === deeds(approved);
}

/** What to do with a call, judged on the files and the mode as they are now. */
export async function clear(chat: Chat, { tools, permissions, limits }: Services, open: OpenCall): Promise<Clearance> {
  const finish = (result: ToolResult): Clearance => ({ action: "finish", result });
  const { approval } = open;
  if (mayHaveActed(open)) return finish(OUTCOME_UNKNOWN);
  if (approval?.answer?.decision === "deny") return finish(denial(approval.answer));
  if (open.ordinal > limitOf("maxToolCalls", openTurn(chat.state), limits)) return finish(OVER_LIMIT);
  if (isCutOff(chat, open)) return finish(CUT_OFF);
  if (!approval && isBarred(openTurn(chat.state).troubles, open.call, limits)) return finish(LOOPING);

  const prepared = await tools.prepare(open.call, { strict: limits.strict });
  if (!("effects" in prepared)) return finish(approval ? STALE : prepared);

  const problem = questionProblem(openTurn(chat.state), open, prepared.effects);
  if (problem) return finish({ status: "error", errorKind: "other", output: problem });

  const decision = decide(permissions(chat.state), prepared.effects);
  if (decision.action === "refuse") return finish({ status: "denied", output: `Refused: ${decision.why}` });
  if (approval?.answer) {
    // Effects carry content hashes, so this also holds when the approval was given before a restart.
    return isAsApproved(prepared.effects, approval.effects) ? { action: "run", prepared } : finish(STALE);
  }
  return { ...decision, prepared };
}
