import type { ModelFailure, ModelOutcome, ModelStream } from "@tiller/agent";
import { parseObject } from "@tiller/protocol";
import { readEvents } from "../exchange/event-stream.ts";
import { originOf } from "../exchange/opaque.ts";
import { connectionFailure, notAModelServer, oversizeFailure, streamFailure } from "../failures/failures.ts";
import type { ModelProfile } from "../profile.ts";
import { ReplyBuilder } from "./reply.ts";

export async function readReply(profile: ModelProfile, response: Response, stream: ModelStream): Promise<ModelOutcome> {
  const reply = new ReplyBuilder(stream, originOf(profile));
  let failure: ModelFailure | undefined;

  function onData(data: string): boolean {
    profile.onRawEvent?.(data);
    if (stream.signal.aborted || data.startsWith("[DONE]")) return false;
    if (!data) return true;
    const chunk = parseObject(data);
    if (chunk && !chunk.error) reply.add(chunk);
    else failure = streamFailure(profile, chunk?.error ?? "a piece of it was not JSON");
    if (reply.isOversize) failure = oversizeFailure(profile);
    return !failure;
  }

  function readWhole(json: string): ModelOutcome {
    if (json) profile.onRawEvent?.(json);
    const body = parseObject(json);
    if (body?.error) return streamFailure(profile, body.error);
    if (body && reply.addWhole(body)) {
      return reply.isOversize ? oversizeFailure(profile) : (reply.finished() ?? streamFailure(profile));
    }
    const isStream = response.headers.get("content-type")?.includes("event-stream");
    return isStream ? streamFailure(profile) : notAModelServer(profile, json);
  }

  try {
    const end = await readEvents(response, onData);
    if (end.kind === "oversize") return oversizeFailure(profile);
    if (end.kind === "no events") return readWhole(end.head);
    return failure ?? reply.finished() ?? streamFailure(profile);
  } catch (error) {
    // After the finish reason, only the usage figures can be lost.
    return reply.finished() ?? { ...connectionFailure(profile, error), cause: "transient" };
  }
}
