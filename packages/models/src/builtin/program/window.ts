export interface Layout {
  readonly window: number;
  /** Each holds one conversation, and costs a whole window of memory. */
  readonly slots: number;
}

/** A longer prompt takes minutes to evaluate on most computers, and small models lose their way in it. */
const WINDOWS = [32_768, 24_576, 16_384, 12_288, 8192];
/** Tiller's prompt and tools take half of this. */
const SMALLEST_WINDOW = 4096;

/**
 * The layouts to try, the best first. `isComfortable` says whether one leaves enough memory for the user's other
 * programs. Only a window that was asked for, or one of the smallest, is tried without that.
 */
export async function layoutsFor(
  trainedWindow: number,
  wanted: number | undefined,
  isComfortable: (layout: Layout) => Promise<boolean>,
): Promise<Layout[]> {
  const within = (windows: number[]): number[] => [...new Set(windows.map((each) => Math.min(each, trainedWindow)))];
  const layouts: Layout[] = [];
  for (const window of within(wanted ? [wanted] : WINDOWS)) {
    if (!(await isComfortable({ window, slots: 1 }))) continue;
    if (await isComfortable({ window, slots: 2 })) layouts.push({ window, slots: 2 });
    layouts.push({ window, slots: 1 });
    break;
  }
  const lastResorts = within(wanted ? [wanted] : [SMALLEST_WINDOW * 2, SMALLEST_WINDOW]);
  const untried = lastResorts.filter((window) => window !== layouts[0]?.window);
  return [...layouts, ...untried.map((window) => ({ window, slots: 1 }))];
}
