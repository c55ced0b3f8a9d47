import { duration, megabytes, ratio, table } from "../figures.ts";
import { NEEDS_LINUX } from "../process-tree.ts";

export type Figure = [name: string, value: number, unit?: "bytes"];

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The figures for almost nothing, which is the floor, for the usual size, and for ten times that. */
export async function growth(
  [floor, usual]: [floor: number, usual: number],
  things: string,
  measure: (size: number) => Promise<Figure[]>,
): Promise<string> {
  if (process.platform !== "linux") return NEEDS_LINUX;
  const sizes = [floor, usual, usual * 10];
  const columns: Figure[][] = [];
  for (const size of sizes) {
    console.error(`Measuring ${things}: ${size.toLocaleString("en")}`);
    columns.push(await measure(size));
  }
  const rows = (columns[0] ?? []).map(([name, , unit], row) => {
    const values = columns.map((figures) => figures[row]?.[1] ?? Number.NaN);
    return [name, ...values.map(unit ? megabytes : duration), ratio(values[2] ?? 0, values[1] ?? 0)];
  });
  return table([[things, ...sizes.map((size) => size.toLocaleString("en")), "Growth at ten times"], ...rows]);
}
