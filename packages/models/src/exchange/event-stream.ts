import { StringDecoder } from "node:string_decoder";
import { createParser } from "eventsource-parser";

const MAX_EVENT_CHARS = 32 * 1024 * 1024;

export type StreamEnd =
  | { kind: "ended" | "oversize" }
  /** The body held no event at all. `head` is the body, which may be a reply that was not streamed. */
  | { kind: "no events"; head: string };

/** Calls `onData` with the data of each server-sent event, until it returns false or the body ends. */
export async function readEvents(response: Response, onData: (data: string) => boolean): Promise<StreamEnd> {
  const decoder = new StringDecoder("utf8");
  let end: StreamEnd | undefined;
  let hasEvents = false;
  let head = "";
  const parser = createParser({
    maxBufferSize: MAX_EVENT_CHARS,
    onError(error) {
      if (error.type === "max-buffer-size-exceeded") end = { kind: "oversize" };
    },
    onEvent({ data }) {
      hasEvents = true;
      if (!end && !onData(data)) end = { kind: "ended" };
    },
  });
  for await (const bytes of response.body ?? []) {
    const text = decoder.write(bytes);
    parser.feed(text);
    if (!hasEvents && head.length < MAX_EVENT_CHARS) head += text;
    if (end) return end;
  }
  // Some servers leave out the blank line after their last event.
  parser.feed("\n\n");
  return hasEvents ? { kind: "ended" } : { kind: "no events", head };
}
