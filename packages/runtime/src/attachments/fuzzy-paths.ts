import { setImmediate } from "node:timers/promises";
import { go, type Prepared, prepare } from "fuzzysort";

/** A prepared path takes many times the memory of its text, so only this many exist at once. */
const BATCH = 2000;
/** fuzzysort takes some of these characters for others, such as "é" for "e", so only it can judge them. */
const REMAPPED = /[^ -~]|[\\"`]/;

/** False only for a path that fuzzysort would not match: one that lacks some word's letters in their order. */
function filterFor(query: string): (path: string) => boolean {
  const words = REMAPPED.test(query) ? [] : query.toLowerCase().split(" ");
  return (path) => {
    const lower = path.toLowerCase();
    return words.every((word) => hasInOrder(lower, word)) || REMAPPED.test(path);
  };
}

function hasInOrder(text: string, letters: string): boolean {
  for (let index = 0, from = 0; index < letters.length; index++) {
    from = text.indexOf(letters.charAt(index), from) + 1;
    if (!from) return false;
  }
  return true;
}

/** The best matches first, each with the places of its matched characters. Running turns get their go between batches. */
export async function bestPaths(
  paths: readonly string[],
  query: string,
  limit: number,
): Promise<{ path: string; matched: number[] }[]> {
  const mayMatch = filterFor(query);
  let best: { path: string; matched: number[]; score: number }[] = [];
  for (let start = 0; start < paths.length; start += BATCH) {
    if (start) await setImmediate();
    // Given plain text, fuzzysort would keep what it prepares for good.
    const candidates: Prepared[] = paths
      .slice(start, start + BATCH)
      .filter(mayMatch)
      .map(prepare);
    const found = go(query, candidates, { limit, threshold: best[limit - 1]?.score ?? 0 });
    best = [...best, ...found.map(({ target, indexes, score }) => ({ path: target, matched: [...indexes], score }))]
      .sort((one, other) => other.score - one.score)
      .slice(0, limit);
  }
  return best.map(({ path, matched }) => ({ path, matched }));
}
