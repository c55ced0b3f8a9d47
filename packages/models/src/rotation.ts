import type { ModelFailure, ModelRequest } from "@tiller/agent";
import type { Adapter } from "./profile.ts";

export interface KeyPool {
  readonly keys: readonly string[];
  /** Where to start. It is kept by the caller, so that it outlasts a restart. */
  position(): number;
  moveTo(position: number): void;
}

function allRefused(count: number, last: ModelFailure): ModelFailure {
  const message = `All ${count} keys were refused in turn. Wait and retry, or add a key. The last answer: ${last.message}`;
  // A whole round has failed, so waiting and going round again is the user's call.
  return { kind: "failure", cause: last.cause === "config" ? "config" : "rejected", blames: "key", message };
}

/** Goes on to the next key at once when one is refused. No key is ever dropped: limits lift and credit is added. */
export function withKeyRotation(
  name: string,
  pool: KeyPool,
  modelFor: (key: string | undefined) => Promise<Adapter>,
): Adapter {
  const count = pool.keys.length;
  /** How many keys have refused a step that went back to the graph, by the step's last message. */
  const refusals = new WeakMap<ModelRequest["messages"][number] | ModelRequest, number>();
  return {
    name,
    async send(request, stream) {
      const step = request.messages.at(-1) ?? request;
      const before = refusals.get(step) ?? 0;
      refusals.delete(step);
      const first = count > 1 ? pool.position() % count : 0;
      for (let tried = before + 1; ; tried++) {
        const position = (first + tried - before - 1) % (count || 1);
        let hasStreamed = false;
        const watching = (forward: (text: string) => void) => (text: string) => {
          hasStreamed = true;
          forward(text);
        };
        const model = await modelFor(pool.keys[position]);
        if (count < 2) return model.send(request, stream);
        const outcome = await model.send(request, {
          ...stream,
          onText: watching(stream.onText),
          onReasoning: watching(stream.onReasoning),
        });
        if (outcome.kind === "reply" || outcome.blames !== "key") return outcome;

        const next = (position + 1) % count;
        pool.moveTo(next);
        if (tried === count) return allRefused(count, outcome);
        stream.onNotice(
          `Key ${position + 1} of ${count} was refused or is over its limit, so Tiller went on with key ${next + 1}.`,
        );
        // Only the graph can take back what has been shown, so it must be the one to ask again.
        if (!hasStreamed) continue;
        refusals.set(step, tried);
        return { ...outcome, hasNextKey: true };
      }
    },
  };
}
