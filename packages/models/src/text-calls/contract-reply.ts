import { parseObject, type ToolCall } from "@tiller/protocol";
import { FINAL_ANSWER } from "./contract-request.ts";
import { argumentsText, endOfObject, readString } from "./json-text.ts";

interface Step {
  thought: string;
  text: string;
  calls: ToolCall[];
  /** It gives an action or an input that names no tool. */
  hasUnreadCall?: boolean;
}

const OPENING = /\{\s*"(?:thought|action|action_input)"\s*:/;
/** Models write it in their own way too, such as "Final Answer". */
const IS_FINAL = new RegExp(`^${FINAL_ANSWER.replace("_", "[_ ]?")}$`, "i");

/** A string field of an object that does not parse. */
function looseField(json: string, name: string): string | undefined {
  const opening = new RegExp(`"${name}"\\s*:\\s*"`).exec(json);
  return opening ? readString(json.slice(opening.index + opening[0].length)).value : undefined;
}

/** An answer whose quotes are not escaped runs to the last quote, and one that was cut off to the end. */
function looseAnswer(json: string): string {
  const opening = /"action_input"\s*:\s*"/.exec(json);
  if (!opening) return "";
  let part = readString(json.slice(opening.index + opening[0].length));
  let answer = part.value;
  while (part.isClosed && !/^\s*(?:\}\s*(?:```\s*)?)?$|^\s*,\s*"(?:thought|action)"\s*:/.test(part.rest)) {
    part = readString(part.rest);
    answer += `"${part.value}`;
  }
  return answer;
}

function answerOf(input: unknown): string {
  if (typeof input === "string") return input;
  const values = typeof input === "object" ? Object.values(input ?? {}) : [String(input ?? "")];
  return values.length === 1 && typeof values[0] === "string"
    ? values[0]
    : values.length > 0
      ? argumentsText(input)
      : "";
}

/** A reply that `readStep` passes over but that begins as a step would, as with single quotes or none. */
export function isBotchedStep(reply: string): boolean {
  return /^(?:```\w*\s*)?\{\s*'?(?:thought|action|action_input)'?\s*:/.test(reply.trimStart());
}

/**
 * Reads a reply to the contract. Undefined if it ignores it. A broken call is passed on broken, so that its
 * result tells the model what to mend, and a thought with no action is an empty reply, which is asked for again.
 */
export function readStep(reply: string): Step | undefined {
  const start = reply.search(OPENING);
  if (start < 0) return undefined;
  const end = endOfObject(reply, start);
  const before = reply
    .slice(0, start)
    .trim()
    .replace(/```\w{0,10}$/, "")
    .trim();
  const object = end === undefined ? undefined : parseObject(reply.slice(start, end));
  // With words on both sides, it is an example within an answer.
  if (before && end !== undefined && !/^(```)?$/.test(reply.slice(end).trim())) return undefined;

  const json = reply.slice(start);
  const field = (name: string): string => {
    const value = object ? object[name] : looseField(json, name);
    return typeof value === "string" ? value : "";
  };
  const thought = [before, field("thought")].filter(Boolean).join("\n\n");
  const action = field("action").trim();
  if (IS_FINAL.test(action))
    return { thought, text: object ? answerOf(object.action_input) : looseAnswer(json), calls: [] };
  if (!action) {
    const text = typeof object?.action_input === "string" ? object.action_input : "";
    return { thought, text, calls: [], hasUnreadCall: !text && /"action(?:_input)?"\s*:/.test(json) };
  }
  const input = object ? argumentsText(object.action_input) : reply.slice(start, end);
  return { thought, text: "", calls: [{ callId: "", tool: action, arguments: input }] };
}
