import { clear } from "../calls/clearance.ts";
import { onlyReads } from "../calls/effects.ts";
import { elicit } from "../calls/elicit.ts";
import { ask } from "../calls/question.ts";
import { runWithRemedies, withCurrentLines } from "../recovery/remedies.ts";
import { type Chat, INTERRUPT, type Next, type Services } from "../services.ts";
import { openTurn } from "../state/chat-state.ts";
import type { OpenCall } from "../state/turn-state.ts";
import type { PreparedCall, ToolIo } from "../toolbox.ts";
import { toolFinished } from "../turn.ts";
import { afterReply } from "./agent.ts";

/** Runs the step's calls in order: reads side by side, anything else alone. */
export async function tools(chat: Chat, services: Services, signal: AbortSignal): Promise<Next> {
  const reads = new Set<Promise<void>>();
  try {
    for (const open of [...openTurn(chat.state).openCalls.values()]) {
      let clearance = await clear(chat, services, open);
      if (clearance.action === "run" && reads.size) {
        const room = onlyReads(clearance.prepared.effects) ? services.limits.maxParallelCalls : 1;
        if (reads.size >= room) {
          while (reads.size >= room) await Promise.race(reads);
          // The mode or the file may have changed during the wait.
          clearance = await clear(chat, services, open);
        }
      }
      if (signal.aborted || openTurn(chat.state).pausing) break;
      if (clearance.action === "ask") return "approval";
      if (clearance.action === "finish") {
        const shown = open.approval?.effects ?? [];
        const io = ioFor(chat, services, signal, open);
        chat.commit([toolFinished(open, await withCurrentLines(chat, services, open, shown, clearance.result, io))]);
        continue;
      }
      const running = execute(chat, services, signal, open, clearance.prepared);
      if (onlyReads(clearance.prepared.effects)) {
        reads.add(running);
        // A failed one stays in the set, so that the wait below reports it.
        running.then(
          () => reads.delete(running),
          () => {},
        );
      } else await running;
    }
  } finally {
    await Promise.allSettled(reads);
    await Promise.all(reads);
  }
  return afterReply(chat, services);
}

function ioFor(chat: Chat, services: Services, signal: AbortSignal, open: OpenCall): ToolIo {
  return {
    callId: open.call.callId,
    signal,
    notify: services.notify,
    onOutput: (text) => chat.stream("tool.output", open.call.callId, text),
    elicit: (request, own) => elicit(chat, services, open, request, own ? AbortSignal.any([signal, own]) : signal),
    ask: (question) => ask(chat, services, open, question, signal),
  };
}

async function execute(
  chat: Chat,
  services: Services,
  signal: AbortSignal,
  open: OpenCall,
  prepared: PreparedCall,
): Promise<void> {
  const { effects, tool = open.call.tool } = prepared;
  const isRead = onlyReads(effects);
  // On disk before the side effect, so that no crash can make it happen twice.
  chat.commit([{ type: "tool.started", callId: open.call.callId, tool, effects }], { durable: !isRead });
  const startedAt = services.now();
  const result = await runWithRemedies(chat, services, open, prepared, ioFor(chat, services, signal, open));
  // Left open, a read or a question simply goes on when the turn is resumed.
  const isResumable = signal.aborted ? signal.reason === INTERRUPT : openTurn(chat.state).pausing;
  if (isRead && result.status === "cancelled" && isResumable) return;
  chat.commit([
    toolFinished({ ...open, call: { ...open.call, tool } }, result, Math.round(services.now() - startedAt)),
  ]);
}
