import { type InspectorResults, type RequestNews, type SentRequest, TillerError } from "@tiller/protocol";
import { readRequests } from "../run-log/reader.ts";
import type { RunLogs } from "../run-log/run-logs.ts";

const NOTHING: SentRequest = { system: "", tools: [], messages: [] };

const textsOf = (values: readonly unknown[]): string[] => values.map((value) => JSON.stringify(value));

/** The last request of this step, and the last of those before it. */
async function requestsAt(path: string, step: number): Promise<{ own?: SentRequest; before?: SentRequest }> {
  const found: { own?: SentRequest; before?: SentRequest } = {};
  for await (const { purpose, step: number, system = "", tools = [], messages, toolChoice } of readRequests(path)) {
    if (number > step) break;
    const whole = messages.flatMap((message) => (Array.isArray(message) ? [] : message));
    if (purpose === "step") found[number === step ? "own" : "before"] = { system, tools, messages: whole, toolChoice };
  }
  return found;
}

function newsOf(request: SentRequest, previous: SentRequest): RequestNews {
  const [messages, earlier] = [textsOf(request.messages), textsOf(previous.messages)];
  const [tools, earlierTools] = [textsOf(request.tools), textsOf(previous.tools)];
  // Each earlier message accounts for one, so that a second "yes" is new.
  const unmatched = Map.groupBy(earlier, (text) => text);
  const system = request.system !== previous.system;
  const hasSameStart = !system && tools.join() === earlierTools.join();
  return {
    system,
    tools: request.tools.flatMap(({ name }, index) => (earlierTools.includes(tools[index] ?? "") ? [] : name)),
    messages: messages.flatMap((text, index) => (unmatched.get(text)?.pop() ? [] : index)),
    extendsPrevious: previous === NOTHING || (hasSameStart && earlier.every((text, index) => text === messages[index])),
  };
}

/** `turnIds` are the chat's. The run log has masked keys and tokens already. */
export async function sentRequest(
  runLogs: RunLogs,
  turnIds: readonly string[],
  turnId: string,
  step: number,
): Promise<InspectorResults["steps.request"]> {
  const place = turnIds.indexOf(turnId);
  if (place === -1) throw new TillerError("not_found", `This chat has no turn ${JSON.stringify(turnId)}.`);
  const path = await runLogs.locate(turnId);
  if (!path) return { missing: "log" };
  const { own: request, before } = await requestsAt(path, step);
  if (!request) return { missing: "request" };

  async function lastOfTurnBefore(): Promise<SentRequest | undefined> {
    const id = turnIds[place - 1];
    if (id === undefined) return NOTHING;
    const earlier = await runLogs.locate(id);
    return earlier ? (await requestsAt(earlier, Number.POSITIVE_INFINITY)).before : undefined;
  }
  // Damage to another turn's log costs only the comparison.
  const previous = before ?? (await lastOfTurnBefore().catch(() => undefined));
  return { request, news: previous ? newsOf(request, previous) : null };
}
