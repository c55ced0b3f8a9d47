import type { ChatEvent } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { onStopRequest } from "../system/stop-requests.ts";
import { Progress } from "../terminal/progress.ts";

/** Waits for work that is no turn, and shows these events of it. Undefined if the user stops it: closing the runtime then ends it. */
export function betweenTurns<Result>(
  runtime: Runtime,
  shown: readonly ChatEvent["type"][],
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  const progress = new Progress();
  runtime.subscribe(({ method, params: event }) => {
    if (method === "event" && shown.includes(event.type)) progress.show(event);
  });
  const stopped = new Promise<undefined>((resolve) => onStopRequest(() => resolve(undefined)));
  return Promise.race([work(), stopped]);
}
