import type { AcceptanceItem, Call, CardItem, EvidenceItem, Item } from "./types.ts";

/** A stretch of an item's text. */
interface Part {
  text: string;
  /** The folds that hide it. */
  folds: readonly string[];
  /** Which of an activity's calls, or of a card's entries, it is in. */
  call?: number;
}

export interface Match extends Omit<Part, "text"> {
  itemId: string;
  /** How many matches come before it in its item or, if it is in a call, in that call. */
  nth: number;
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(stringsIn) : [];
}

function argumentsOf(call: Call): string[] {
  try {
    return stringsIn(JSON.parse(call.arguments));
  } catch {
    return [call.arguments];
  }
}

/** A check or a requirement: its line, then what opens under it, then what opens under that. */
function entryParts({ id, seq }: CardItem, call: number, levels: string[][]): Part[] {
  const folds = [`${id}:${seq}:${call}`, `${id}:${seq}:${call}:output`];
  return levels.map((texts, depth) => ({ text: texts.join("\n"), folds: folds.slice(0, depth), call }));
}

function evidenceParts(item: EvidenceItem): Part[] {
  if (item.running || !item.result || item.result.verdict === "not_applicable") return [];
  const { headline, reasons, checks } = item.result;
  return [
    { text: [headline, ...reasons.filter((reason) => reason !== headline)].join("\n"), folds: [] },
    ...checks.flatMap(({ command, project, newFailures, lost, flaky, fixed, oldFailures, output }, index) => {
      const failures = newFailures.first.flatMap(({ id, detail = "" }) => [id, detail]);
      const others = [lost, flaky, fixed, oldFailures].flatMap(({ first }) => first.map(({ id }) => id));
      return entryParts(item, index, [[command, project], [...failures, ...others], [output]]);
    }),
  ];
}

function acceptanceParts(item: AcceptanceItem): Part[] {
  if (item.running || !item.result) return [];
  const { headline, requirements, runs } = item.result;
  return [
    { text: headline, folds: [] },
    ...requirements.flatMap(({ text, note, run: cited }, index) => {
      const run = runs.find(({ id }) => id === cited);
      return entryParts(item, index, [[text, note], run ? [run.command, run.problem ?? "", run.output] : []]);
    }),
  ];
}

function partsOf(item: Item): Part[] {
  const shown = (...texts: (string | undefined)[]): Part[] => texts.map((text = "") => ({ text, folds: [] }));
  const folded = (...texts: string[]): Part[] => [{ text: texts.join("\n"), folds: [item.id] }];
  switch (item.kind) {
    case "user":
      return item.isContinue ? [] : shown(item.text);
    case "steer":
    case "notice":
      return shown(item.text);
    case "question":
      return shown(item.question, item.answer);
    case "assistant":
      return [{ text: item.reasoning, folds: [`reasoning:${item.id}`] }, ...shown(item.text)];
    case "activity":
      return item.calls.flatMap((call, index) => [
        { text: call.reasoning ?? "", folds: [item.id, `reasoning:${call.id}`] },
        {
          text: [...argumentsOf(call), call.note ?? call.output].join("\n"),
          folds: [item.id, `call:${call.id}`],
          call: index,
        },
      ]);
    case "evidence":
    case "acceptance": {
      const parts = item.kind === "evidence" ? evidenceParts(item) : acceptanceParts(item);
      // The card of an earlier round is folded whole.
      return item.round ? parts.map((part) => ({ ...part, folds: [item.id, ...part.folds] })) : parts;
    }
    case "compaction":
      return folded(item.summary ?? "");
    case "memory":
      return folded(...item.lessons.map(({ text }) => text));
    case "outcome":
      return shown(item.error?.message);
    default:
      return [];
  }
}

/** In reading order. The pattern must be global. */
export function findMatches(item: Item, pattern: RegExp): Match[] {
  const counts = new Map<number | undefined, number>();
  return partsOf(item).flatMap(({ text, folds, call }) =>
    Array.from(text.matchAll(pattern), () => {
      const nth = counts.get(call) ?? 0;
      counts.set(call, nth + 1);
      return { itemId: item.id, folds, call, nth };
    }),
  );
}
