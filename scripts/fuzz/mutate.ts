import type { Dice } from "./dice.ts";

const AWKWARD = [
  ..."\"'`\\/{}[]()<>:;,.=#*-+@$%&|!?~^ \t\n\r\0\b\x07\x1b\x7f\x9b\u00a0\u2028\uFEFFé中😀",
  ...["\r\n", "\n\n", "\\u", "__proto__", "constructor", "-1", "1e999", "99999999999999999999", "null", "a"],
];
/** At this length a quadratic parser takes many seconds, and a linear one some milliseconds. */
const PUMPED_CHARS = 200_000;
/** More than the stack holds. */
const NESTING = 20_000;
const NESTED = ["\0lists", "\0objects"];

/** Well-formed text, of the characters that parsers trip over and of a format's own `tokens`. */
export function noise(dice: Dice, tokens: readonly string[] = []): string {
  return dice.some(6, () => dice.pick(tokens.length && !dice.oneIn(3) ? tokens : AWKWARD)).join("");
}

export function word(dice: Dice): string {
  return dice.some(8, () => dice.pick([..."abcdefgxyzé中"])).join("");
}

/** A few edits to a sample. One in twenty is also pumped: a piece is repeated, for deep nesting and slow patterns. */
export function mutate(dice: Dice, sample: string, tokens: readonly string[] = [], pumped = PUMPED_CHARS): string {
  let text = sample;
  for (let edits = 1 + dice.below(3); edits > 0; edits--) {
    const at = dice.below(text.length + 1);
    const [before, after] = [text.slice(0, at), text.slice(at)];
    const span = dice.below(dice.pick([2, 8, 80]));
    text = dice.pick([
      before + noise(dice, tokens) + after,
      before + noise(dice, tokens) + after.slice(span),
      before + after.slice(span),
      before + text.slice(dice.below(text.length)).slice(0, span) + after,
      dice.oneIn(3) ? before : text,
    ]);
  }
  if (!dice.oneIn(20)) return text.toWellFormed();
  const at = dice.below(text.length + 1);
  const own = text.slice(at, at + 1 + dice.below(dice.pick([1, 4, 40])));
  const piece = dice.pick([own, own, dice.pick([..." \n[("]), dice.pick(tokens), noise(dice, tokens)]) || "a";
  return (text.slice(0, at) + piece.repeat(pumped / piece.length) + text.slice(at)).toWellFormed();
}

/** A few bytes from `start` up to `end` are changed, or the file ends there. */
export function damage(dice: Dice, sample: Buffer, start: number, end: number): Buffer {
  const place = (): number => start + dice.below(end - start);
  if (dice.oneIn(8)) return sample.subarray(0, place());
  const bytes = Buffer.from(sample);
  for (const at of dice.some(3, place))
    bytes.fill(dice.pick([0, 0xff, dice.below(256)]), at, Math.min(at + dice.pick([1, 1, 4, 16]), bytes.length));
  return bytes;
}

export function jsonValue(dice: Dice, depth = 2): unknown {
  const kind = dice.below(depth > 0 ? 5 : 3);
  if (kind === 0) return dice.pick([null, true, false, 0, -1, 0.5, 1e21, "", [], {}]);
  if (kind < 3) return kind === 1 ? noise(dice) : word(dice);
  const items = dice.some(3, () => jsonValue(dice, depth - 1));
  return kind === 3 ? items : Object.fromEntries(items.map((item) => [word(dice), item]));
}

/** Thousands of entries like this one, each with a name of its own. */
function widened(key: string, inner: unknown): [string, unknown][] {
  const length = (2 * PUMPED_CHARS) / (key.length + 10 + (JSON.stringify(inner)?.length ?? 0));
  const hasId = typeof inner === "object" && inner && "id" in inner;
  return Array.from({ length }, (_, index) => [key + index, hasId ? { ...inner, id: `${index}` } : inner]);
}

function reshape(dice: Dice, value: unknown, tokens: readonly string[]): unknown {
  const entries = typeof value === "object" && value ? Object.entries(value) : [];
  if (!entries.length || dice.oneIn(8)) {
    if (dice.oneIn(20)) return dice.pick(NESTED);
    if (typeof value === "string" && dice.oneIn(2)) return mutate(dice, value, tokens);
    return dice.pick([jsonValue(dice), dice.pick(tokens), [value], undefined]);
  }
  const at = dice.below(entries.length);
  const [key, inner] = entries[at] as [string, unknown];
  const added: [string, unknown] = [dice.pick([...tokens, "__proto__", "toString"]), inner];
  let changed = dice.oneIn(6) ? [...entries, added] : entries.with(at, [key, reshape(dice, inner, tokens)]);
  if (dice.oneIn(300)) changed = widened(key, inner);
  return Array.isArray(value) ? changed.map(([, item]) => item) : Object.fromEntries(changed);
}

/** Valid JSON that differs from the sample in a field: it is missing, of another type, added, very deep or very wide. */
function mutateJson(dice: Dice, sample: unknown, tokens: readonly string[] = []): string {
  return (JSON.stringify(reshape(dice, sample, tokens)) ?? "null")
    .replace('"\\u0000lists"', () => "[".repeat(NESTING) + "]".repeat(NESTING))
    .replace('"\\u0000objects"', () => `${`{"${dice.pick(tokens) ?? "a"}":`.repeat(NESTING)}1${"}".repeat(NESTING)}`);
}

/** A document with its structure or its text changed. */
export function mutateDocument(dice: Dice, sample: unknown, tokens: readonly string[] = []): string {
  return dice.oneIn(3) ? mutate(dice, JSON.stringify(sample, null, 2), tokens) : mutateJson(dice, sample, tokens);
}

/** Some of the records are changed, lost, repeated or out of order. A record may have a prefix before its JSON. */
export function mutateRecords(dice: Dice, records: readonly string[], tokens: readonly string[] = []): string[] {
  const changed = [...records];
  for (const at of dice.some(3, () => dice.below(records.length))) {
    const record = records[at] ?? "";
    const reshaped = record.replace(/(?:\[?\{).*[}\]]/s, (json) => mutateJson(dice, JSON.parse(json), tokens));
    changed[at] = dice.pick([
      reshaped,
      reshaped,
      mutate(dice, record, tokens),
      dice.pick(["", ...records]) + record,
      "",
    ]);
  }
  return changed;
}
