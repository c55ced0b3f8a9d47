import type { ModelOutcome, ModelStream } from "@tiller/agent";
import { parseJson, parseObject } from "@tiller/protocol";
import { connectionFailure, notAModelServer, oversizeFailure, streamFailure } from "../failures/failures.ts";
import type { ModelProfile } from "../profile.ts";
import type { Dialect, Progress } from "./dialect.ts";
import { readEvents } from "./event-stream.ts";
import type { Fields } from "./fields.ts";
import { ReplyParts } from "./reply-parts.ts";

function parseWhole(body: string): unknown {
  try {
    return parseJson(body);
  } catch {
    return undefined;
  }
}

export async function readReply(
  profile: ModelProfile,
  { createReader }: Pick<Dialect<Fields>, "createReader">,
  origin: string,
  response: Response,
  stream: ModelStream,
): Promise<ModelOutcome> {
  const parts = new ReplyParts(stream);
  const progress: Progress = {};
  const reader = createReader(parts, progress);

  function onData(data: string): boolean {
    if (stream.signal.aborted || data.startsWith("[DONE]")) return false;
    if (!data) return true;
    profile.onRawEvent?.(data);
    const event = parseObject(data);
    if (event) reader.onEvent(event);
    else progress.error = "a piece of it was not JSON";
    return !progress.error && !progress.isOver && !parts.isOversize;
  }

  try {
    const end = await readEvents(response, onData);
    if (end.kind === "no events") {
      profile.onRawEvent?.(end.head);
      reader.onWhole(parseWhole(end.head));
      const isStream = response.headers.get("content-type")?.includes("event-stream");
      if (!isStream && !progress.error && !progress.finishReason) return notAModelServer(profile, end.head);
    }
    if (end.kind === "oversize" || parts.isOversize) return oversizeFailure(profile);
  } catch (error) {
    // Once the server has said that the reply is whole, nothing of it can be lost.
    if (!progress.finishReason) return { ...connectionFailure(profile, error), cause: "transient" };
  }
  if (progress.error || !progress.finishReason) return streamFailure(profile, progress.error);
  return parts.toReply(origin, progress.finishReason, progress.usage);
}
