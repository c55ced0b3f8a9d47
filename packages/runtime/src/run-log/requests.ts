import type { Message, ModelRequest } from "@tiller/agent";
import type { RequestSent } from "@tiller/protocol";

type Delta = Pick<RequestSent, "system" | "tools" | "messages" | "toolChoice" | "maxOutputTokens">;

/** Messages are never changed once added, so they are compared by identity. */
function piecesOf(messages: readonly Message[], previous: readonly Message[]): Delta["messages"] {
  let shared = 0;
  while (shared < previous.length && previous[shared] === messages[shared]) shared++;
  // Only compaction leaves any: the messages that it kept have moved.
  const moved = new Map(previous.slice(shared).map((message, index) => [message, shared + index]));
  const pieces: Delta["messages"] = shared ? [[0, shared]] : [];
  for (const message of messages.slice(shared)) {
    const [index, last] = [moved.get(message), pieces.at(-1)];
    if (index === undefined) pieces.push(message);
    else if (Array.isArray(last) && last[1] === index) last[1]++;
    else pieces.push([index, index + 1]);
  }
  return pieces;
}

/** Gives each request as what it adds to the one before. */
export function createRequestEncoder(): (request: ModelRequest) => Delta {
  let previous: ModelRequest | undefined;
  return (request) => {
    const { system, tools, messages, toolChoice, maxOutputTokens } = request;
    const hasSameTools =
      tools.length === previous?.tools.length && tools.every((tool, index) => tool === previous?.tools[index]);
    const delta = {
      system: system === previous?.system ? undefined : system,
      tools: hasSameTools ? undefined : tools.map((tool) => ({ ...tool })),
      messages: piecesOf(messages, previous?.messages ?? []),
      toolChoice,
      maxOutputTokens,
    };
    // The caller's arrays go on growing.
    previous = { system, tools: [...tools], messages: [...messages] };
    return delta;
  };
}
