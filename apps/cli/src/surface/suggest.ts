/** Nothing longer is a slip of the fingers, and the distance costs the product of the lengths. */
const MAX_LENGTH = 40;

/** The fewest insertions, deletions, replacements and swaps of neighbours. */
function distance(from: string, to: string): number {
  const width = to.length + 1;
  const costs: number[] = [];
  const at = (row: number, column: number): number => costs[row * width + column] ?? 0;
  for (let row = 0; row <= from.length; row++) {
    for (let column = 0; column < width; column++) {
      const options = [row + column];
      if (row && column) {
        const replaced = at(row - 1, column - 1) + (from[row - 1] === to[column - 1] ? 0 : 1);
        options.push(replaced, at(row - 1, column) + 1, at(row, column - 1) + 1);
      }
      if (row > 1 && column > 1 && from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1])
        options.push(at(row - 2, column - 2) + 1);
      costs.push(Math.min(...options));
    }
  }
  return at(from.length, to.length);
}

/** The known word that was most likely meant: one a few slips away, else one that begins or ends with what was typed. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const word = typed.toLowerCase();
  if (word.length > MAX_LENGTH) return undefined;
  const ranked = known.map((name) => ({ name, slips: distance(word, name) })).sort((a, b) => a.slips - b.slips);
  const holds = (name: string): boolean => word.length > 1 && (name.startsWith(word) || name.endsWith(`-${word}`));
  const allowed = Math.max(1, Math.round(word.length / 3));
  return (ranked.find(({ slips }) => slips <= allowed) ?? ranked.find(({ name }) => holds(name)))?.name;
}
