import { clear } from "../clearance.ts";
import { onlyReads } from "../effects.ts";
import { ask } from "../question.ts";
import { type Chat, INTERRUPT, type Next, type Services } from "../services.ts";
import { type OpenCall, openTurn } from "../state.ts";
import type { PreparedCall } from "../toolbox.ts";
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
        chat.commit([toolFinished(open, clearance.result)]);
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

async function execute(
  chat: Chat,
  services: Services,
  signal: AbortSignal,
  open: OpenCall,
  { effects, run }: PreparedCall,
): Promise<void> {
  const { callId, tool } = open.call;
  const isRead = onlyReads(effects);
  // On disk before the side effect, so that no crash can make it happen twice.
  chat.commit([{ type: "tool.started", callId, tool, effects }], { durable: !isRead });
  const startedAt = services.now();
  const result = await run({
    signal,
    notify: services.notify,
    onOutput: (text) => chat.stream("tool.output", callId, text),
    ask: (question) => ask(chat, services, open, question, signal),
  });
  // Left open, a read or a question simply goes on when the turn is resumed.
  if (isRead && result.status === "cancelled" && signal.reason === INTERRUPT) return;
  chat.commit([toolFinished(open, result, Math.round(services.now() - startedAt))]);
}
