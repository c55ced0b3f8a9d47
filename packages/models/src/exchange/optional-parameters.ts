import type { ModelOutcome, ModelStream } from "@tiller/agent";
import { isRefusal } from "../failures/failures.ts";
import type { ModelProfile } from "../profile.ts";

/** Servers complain of any reasoning parameter in any of these words. */
const REASONING = /reasoning|think|effort/i;
/** A complaint about the reasoning in the history. Turning reasoning off would hide it, for good. */
const ABOUT_HISTORY = /signature|reasoning_(content|details)|passed back|(thinking|reasoning)\W{1,3}(block|item)/i;

/** Where a complaint first names the parameter, as `top_p`, `topP` or `top-p`; -1 if it does not. */
function mentionOf(name: string, complaint: string): number {
  const last = name.split(".").at(-1) ?? name;
  const words = last.split(/[^a-zA-Z\d]+|(?=[A-Z])/).join("[_ -]?");
  const exact = complaint.search(new RegExp(`(?<![a-z])${words}(?![a-z])`, "i"));
  const isSwitch = REASONING.test(name) && !ABOUT_HISTORY.test(name);
  if (!isSwitch) return exact;
  if (ABOUT_HISTORY.test(complaint)) return -1;
  // After every exact mention, so that a parameter which is named goes before one that is only hinted at.
  return exact < 0 && REASONING.test(complaint) ? complaint.length : exact;
}

/** "temperature may only be 1 when thinking is on" is about the first of the two. */
function firstNamed(names: string[], complaint: string): string | undefined {
  const mentions = names.map((name) => ({ name, at: mentionOf(name, complaint) }));
  return mentions.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.name;
}

/** A limit on the reply may differ with each request, so what is learned holds up to the next power of two. */
function roughly(value: unknown): unknown {
  return typeof value === "number" && value > 128 ? 2 ** Math.ceil(Math.log2(value)) : value;
}

/**
 * Makes a request, and makes it once more for each optional parameter that the server refuses by name.
 * `optional` holds their values by their names on the wire; one that is undefined is not being sent.
 * `attempt` leaves out those in `omitted`, and makes its failures with `statusFailure`.
 */
export async function sendWithOptionalParameters(
  { api, model, memory }: ModelProfile,
  optional: Readonly<Record<string, unknown>>,
  stream: ModelStream,
  attempt: (omitted: ReadonlySet<string>) => Promise<ModelOutcome>,
): Promise<ModelOutcome> {
  // The value is part of what is learned: a model that refuses the effort `xhigh` may well take `high`.
  const keyOf = (name: string): string => `refused:${api}:${name}=${JSON.stringify(roughly(optional[name]))}`;
  const names = Object.keys(optional).filter((name) => optional[name] !== undefined);
  const known = names.filter((name) => memory.get(keyOf(name)));
  const learned: string[] = [];

  for (;;) {
    const omitted = new Set([...known, ...learned]);
    const outcome = await attempt(omitted);
    if (outcome.kind === "reply") {
      for (const name of learned) memory.set(keyOf(name), true);
      if (learned.length > 0)
        stream.onNotice(`${model} does not accept ${learned.join(" or ")} as set, so Tiller leaves that out.`);
      return outcome;
    }
    if (!isRefusal(outcome)) return outcome;
    const { complaint, ...failure } = outcome;
    const refused = firstNamed(
      names.filter((name) => !omitted.has(name)),
      complaint,
    );
    if (!refused || stream.signal.aborted) return failure;
    learned.push(refused);
  }
}
