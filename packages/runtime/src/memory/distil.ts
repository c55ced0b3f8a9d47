import type { Model } from "@tiller/agent";
import { unwatched } from "@tiller/agent";
import { MASK } from "@tiller/diagnostics";
import type { Lesson } from "@tiller/protocol";
import * as z from "zod";
import type { Distilled } from "./jobs.ts";
import { oneLine, withinBytes } from "./note.ts";
import type { TaskRecord } from "./record.ts";

const MAX_LESSONS = 3;
const MAX_LESSON_CHARS = 400;
const KEPT_BYTES = 3000;
const REPLY_TOKENS = 2000;

const Numbers = z.union([z.array(z.coerce.number()), z.coerce.number().transform((number) => [number])]).catch([]);
const Proposed = z.union([
  z.object({ text: z.string(), same: Numbers, contradicts: Numbers }),
  z.string().transform((text) => ({ text, same: [], contradicts: [] })),
]);
const Answer = z.object({ lessons: z.array(Proposed) });

/** Small models put prose, fences or their thoughts around the JSON. */
function proposalsIn(reply: string): z.infer<typeof Proposed>[] {
  const start = [...reply.matchAll(/\{\s*"lessons"/g)].at(-1)?.index ?? 0;
  try {
    return Answer.parse(JSON.parse(reply.slice(start, reply.lastIndexOf("}") + 1))).lessons;
  } catch {
    throw new Error("The model did not answer with a list of lessons.");
  }
}

/** Asks the model what a task has taught. `related` are the stored lessons to compare with, most alike first. */
export async function distil(
  model: Model,
  system: string,
  { text: record, secrets }: TaskRecord,
  related: readonly Lesson[],
  signal: AbortSignal,
): Promise<Distilled> {
  const kept = withinBytes(related, KEPT_BYTES);
  const notes = kept.map(({ text }, index) => `${index + 1}. ${oneLine(text)}`).join("\n") || "None.";
  const text = `Kept notes:\n${notes}\n\n<record>\n${record.replace(/<(?=\s*(?:\/\s*)?record)/gi, "‹")}\n</record>`;

  const outcome = await model.send(
    { system, messages: [{ role: "user", text }], tools: [], maxOutputTokens: REPLY_TOKENS },
    unwatched(signal),
  );
  if (outcome.kind === "failure") throw new Error(outcome.message);

  const idsOf = (numbers: readonly number[]): string[] => numbers.flatMap((number) => kept[number - 1]?.id ?? []);
  const candidates = proposalsIn(outcome.text)
    .map(({ text, same, contradicts }) => ({
      text: oneLine(text),
      sameAs: idsOf(same)[0],
      contradicts: idsOf(contradicts),
    }))
    // Dropped whole: cut short, a lesson could say the opposite, and one about a secret is useless without it.
    .filter(({ text }) => /\p{L}/u.test(text) && text.length <= MAX_LESSON_CHARS && !secrets.mask(text).includes(MASK))
    .slice(0, MAX_LESSONS);
  return { candidates, usage: outcome.usage, cost: outcome.cost };
}
