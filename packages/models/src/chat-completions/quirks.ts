import type { ModelOutcome } from "@tiller/agent";
import { isRefusal } from "../failures/failures.ts";
import type { ModelProfile } from "../profile.ts";

/** What some servers insist on and others refuse. A listed `host` gets it at once; any other, once it has complained. */
const QUIRKS = {
  nineCharacterIds: { host: /(^|\.)mistral\.ai$/, complaint: /call ids?\b.{0,160}length (of )?9/is },
  answerAfterResults: { host: /(^|\.)mistral\.ai$/, complaint: /role .?user.? after role .?tool/i },
  // A summary, a note or a steering message can follow another message of the user's.
  alternatingRoles: { host: undefined, complaint: /roles must alternate/i },
  maxCompletionTokens: { host: /(^|\.)openai\.(azure\.)?com$/, complaint: /use .?max_completion_tokens/i },
  reasoningInEveryReply: {
    host: /(^|\.)deepseek\.com$/,
    complaint: /missing.{0,20}reasoning_content|reasoning_content.{0,60}(passed back|missing|required)/is,
  },
  signatureOnEveryCall: {
    host: /^generativelanguage\.googleapis\.com$/,
    complaint: /missing.{0,20}thought_signature/i,
  },
  noReasoningBack: {
    host: undefined,
    complaint:
      /^(?=.*(reasoning_(content|details)|extra_content))(?=.*(unsupported|unrecognized|unknown|not (permitted|allowed|supported)))/is,
  },
} satisfies Record<string, { host: RegExp | undefined; complaint: RegExp }>;

export type Quirk = keyof typeof QUIRKS;

/** Makes a request in the form that the server is known to want, and again for each new demand that it makes. */
export async function sendWithQuirks(
  { baseUrl, memory }: ModelProfile,
  attempt: (quirks: readonly Quirk[]) => Promise<ModelOutcome>,
): Promise<ModelOutcome> {
  const { hostname } = new URL(baseUrl);
  const all = Object.keys(QUIRKS) as Quirk[];
  const known = all.filter((quirk) => QUIRKS[quirk].host?.test(hostname) || memory.get(`quirk:${quirk}`));
  const learned: Quirk[] = [];

  for (;;) {
    const quirks = all.filter((quirk) => known.includes(quirk) || learned.includes(quirk));
    const outcome = await attempt(quirks);
    if (outcome.kind === "reply") for (const quirk of learned) memory.set(`quirk:${quirk}`, true);
    if (outcome.kind === "reply" || !isRefusal(outcome)) return outcome;
    const demand = all.find((quirk) => !quirks.includes(quirk) && QUIRKS[quirk].complaint.test(outcome.complaint));
    if (!demand) return outcome;
    learned.push(demand);
  }
}
