/** The fewest insertions, deletions, replacements and swaps of neighbours. */
export function slipsBetween(from: string, to: string): number {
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
