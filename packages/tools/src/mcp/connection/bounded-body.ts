import { MAX_MESSAGE_BYTES } from "./failure.ts";

interface Listeners {
  /** Gives the error that the body fails with. */
  onOversized(): Error;
  /** The body is over, whole or not. */
  onEnd?(): void;
}

const EVENT_ENDS = ["\n\n", "\n\r\n", "\r\r"];

export function isEventStream(response: Response): boolean {
  return /^text\/event-stream/i.test(response.headers.get("content-type") ?? "");
}

/** The response, with a body that fails once it is too large, or for a stream, once one event is. */
export function bounded(response: Response, { onOversized, onEnd }: Listeners): Response {
  if (!response.body) return response;
  const hasEvents = isEventStream(response);
  const reader = response.body.getReader();
  let bytes = 0;
  let tail = Buffer.alloc(0);
  const count = (chunk: Uint8Array): void => {
    bytes += chunk.length;
    if (bytes > MAX_MESSAGE_BYTES) throw onOversized();
    if (!hasEvents) return;
    const seen = Buffer.concat([tail, chunk]);
    const end = Math.max(...EVENT_ENDS.map((mark) => seen.lastIndexOf(mark)));
    if (end >= 0) bytes = seen.length - end;
    tail = seen.subarray(-2);
  };
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      try {
        const { done, value } = await reader.read();
        if (done) {
          onEnd?.();
          return controller.close();
        }
        count(value);
        controller.enqueue(value);
      } catch (error) {
        onEnd?.();
        controller.error(error);
        await reader.cancel().catch(() => {});
      }
    },
    cancel: (reason) => reader.cancel(reason),
  });
  return new Response(body, { status: response.status, headers: response.headers });
}
