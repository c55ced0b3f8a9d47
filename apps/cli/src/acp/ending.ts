import type { StopReason } from "@agentclientprotocol/sdk";
import { type ChatEvent, type FinishReason, TillerError } from "@tiller/protocol";

export const TO_GO_ON = "Send /resume to go on.";

/** `note` is for the user. An `error` becomes the prompt's JSON-RPC error. */
export type Ending = { stopReason: StopReason; note?: string | undefined } | { error: TillerError };

/** How this event ends a prompt, if it does. `lastReply` is how the model's latest reply ended. */
export function endingOf(event: ChatEvent, lastReply: FinishReason | undefined): Ending | undefined {
  if (event.type === "storage.failed" || event.type === "turn.interrupted") {
    const code = event.type === "storage.failed" || event.reason === "storage" ? "storage" : "unavailable";
    return { error: new TillerError(code, `${event.message ?? "The turn was interrupted."} ${TO_GO_ON}`) };
  }
  if (event.type !== "turn.finished") return undefined;
  const { status, error } = event;
  const note = error?.message;
  if (status === "cancelled") return { stopReason: "cancelled" };
  if (status === "limit") {
    const isTokens = error?.limit === "maxTokens" || error?.limit === "maxOutputTokens";
    return { stopReason: isTokens ? "max_tokens" : "max_turn_requests", note: `${note ?? ""} ${TO_GO_ON}`.trim() };
  }
  if (lastReply === "length" && (!error || error.kind === "stuck")) return { stopReason: "max_tokens", note };
  if (!error) return { stopReason: "end_turn" };
  if (lastReply === "content_filter") return { stopReason: "refusal", note };
  // The agent worked and has reported. That the outcome is bad is no fault of the request.
  if (["verification", "stuck", "blocked"].includes(error.kind)) return { stopReason: "end_turn", note };
  const code = error.kind === "config" ? "invalid_config" : error.kind === "internal" ? "internal" : "unavailable";
  return { error: new TillerError(code, error.message) };
}
