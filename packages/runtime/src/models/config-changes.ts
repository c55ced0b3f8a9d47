import { isDeepStrictEqual } from "node:util";
import { editJsonText, type JsonChange, parseJsonText } from "@tiller/workspace/config";

type Path = JsonChange[0];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const idOf = (value: unknown): string => (isRecord(value) ? String(value.id) : JSON.stringify(value));

function changesBetween(before: unknown, after: unknown, path: Path): JsonChange[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (isRecord(before) && isRecord(after))
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      changesBetween(before[key], after[key], [...path, key]),
    );
  if (!Array.isArray(before) || !Array.isArray(after)) return [[path, after]];
  // By id, so that a comment stays with its profile when an earlier one goes.
  const ids = new Set(after.map(idOf));
  const kept = before.filter((each) => ids.has(idOf(each)));
  const gone = before.flatMap((each, index): JsonChange[] =>
    ids.has(idOf(each)) ? [] : [[[...path, index], undefined]],
  );
  return [...gone.reverse(), ...after.flatMap((each, index) => changesBetween(kept[index], each, [...path, index]))];
}

/** The old text with its comments, changed to mean what `wanted` does. Where that fails, `wanted` itself. */
export async function keepingComments(old: string, wanted: string, path: string): Promise<string> {
  const after: unknown = JSON.parse(wanted);
  const text = await editJsonText(old, changesBetween(await parseJsonText(old, path), after, []));
  const meant = await parseJsonText(text, path).catch(() => undefined);
  return isDeepStrictEqual(meant, after) ? text : wanted;
}
