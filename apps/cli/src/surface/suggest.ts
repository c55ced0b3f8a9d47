import { slipsBetween } from "@tiller/diagnostics";

/** Nothing longer is a slip of the fingers, and the distance costs the product of the lengths. */
const MAX_LENGTH = 40;

/** The known word that was most likely meant: one a few slips away, else one that begins or ends with what was typed. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const word = typed.toLowerCase();
  if (word.length > MAX_LENGTH) return undefined;
  const ranked = known.map((name) => ({ name, slips: slipsBetween(word, name) })).sort((a, b) => a.slips - b.slips);
  const holds = (name: string): boolean => word.length > 1 && (name.startsWith(word) || name.endsWith(`-${word}`));
  const allowed = Math.max(1, Math.round(word.length / 3));
  return (ranked.find(({ slips }) => slips <= allowed) ?? ranked.find(({ name }) => holds(name)))?.name;
}
