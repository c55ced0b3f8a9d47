import type { Acceptance, Effect, Evidence } from "@tiller/protocol";
import { retold as english } from "../strings/en/retold.ts";
import type { Messages } from "../strings/messages.ts";

// Events hold English sentences. One is translated only where the English message is the same to the letter, so a
// sentence of an older or newer runtime stays as it is, and is never told wrongly.

type Wording = Messages["retold"];
/** The sentences that a text may have, in the same order for every language. */
type Sentences = (wording: Wording) => string[];

function inOrder<Value>(messages: Record<string, Value>): Value[] {
  return Object.entries(messages)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, message]) => message);
}

/** It stops at the first words that it does not know, as what follows may be anybody's text. */
function retell(text: string, sentences: Sentences, wording: Wording): { told: string[]; rest: string } {
  const [known, translated] = [sentences(english), sentences(wording)];
  const told: string[] = [];
  for (let rest = text; ; ) {
    const index = known.findIndex((sentence) => `${rest} `.startsWith(`${sentence} `));
    if (index < 0) return { told, rest };
    told.push(translated[index] ?? "");
    rest = rest.slice((known[index] ?? "").length + 1);
  }
}

/** Chinese punctuation carries its own space. */
const joined = (parts: readonly string[]): string =>
  parts.map((part, index) => (index === 0 || /[。：]$/.test(parts[index - 1] ?? "") ? part : ` ${part}`)).join("");

function subjectsOf(effect: Effect): string[] {
  if (effect.kind === "stop") return [effect.name];
  if (effect.kind === "move") return [effect.path, effect.to.path];
  if (effect.kind === "command") return [...effect.reads, ...effect.writes].map(({ path }) => path);
  return "path" in effect ? [effect.path] : [];
}

/** Whole or not at all, since the user decides by it. */
export function retellReason(text: string, effects: readonly Effect[], wording: Wording): string {
  const subjects = effects.flatMap(subjectsOf).filter((subject) => text.includes(subject));
  const sentences: Sentences = ({ reasons, reasonsAbout }) => [
    ...subjects.flatMap((subject) => inOrder(reasonsAbout).map((about) => about(subject))),
    ...inOrder(reasons),
  ];
  const { told, rest } = retell(text, sentences, wording);
  return rest ? text : joined(told);
}

export function retellVerdict(text: string, wording: Wording, counted: Sentences = () => []): string {
  const { told, rest } = retell(text, (words) => [...counted(words), ...inOrder(words.verdicts)], wording);
  return joined(rest ? [...told, rest] : told);
}

/** The headline, or one of the reasons. */
export function retellEvidence(text: string, { checks }: Evidence, wording: Wording): string {
  const sum = (counts: number[]): number => counts.reduce((total, n) => total + n, 0);
  const green = checks.filter(({ outcome }) => outcome === "passed");
  const red = checks.filter(({ outcome }) => outcome === "failed");
  const counted: Sentences = (words) => [
    words.passed(sum(green.map(({ passed = 0 }) => passed)), green.filter(({ passed }) => passed === undefined).length),
    words.fixed(sum(checks.map(({ fixed }) => fixed.total))),
    words.oldFailures(sum(checks.map(({ oldFailures }) => oldFailures.total))),
    words.newFailures(sum(red.map(({ newFailures }) => newFailures.total))),
  ];
  return retellVerdict(text, wording, counted);
}

export function retellAcceptance({ headline, requirements }: Acceptance, wording: Wording): string {
  const total = requirements.length;
  const having = (wanted: string): number => requirements.filter(({ status }) => status === wanted).length;
  const counted: Sentences = (words) => [
    words.met(total),
    words.notMet(having("failed"), total),
    words.untested(having("untested"), total),
  ];
  return retellVerdict(headline, wording, counted);
}
