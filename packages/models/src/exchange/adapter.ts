import type { ModelOutcome, ModelRequest, ModelStream } from "@tiller/agent";
import type { Adapter, ModelProfile } from "../profile.ts";

/** An aborted exchange ends as any broken one does, and a model must reject instead. */
export function adapterOf(
  { model }: ModelProfile,
  exchange: (request: ModelRequest, stream: ModelStream) => Promise<ModelOutcome> | ModelOutcome,
): Adapter {
  return {
    name: model,
    async send(request, stream) {
      const outcome = await exchange(request, stream);
      stream.signal.throwIfAborted();
      return outcome;
    },
  };
}
