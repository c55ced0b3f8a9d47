import { setTimeout } from "node:timers/promises";
import { duration, median, megabytes, percentile, table } from "../figures.ts";
import { startStage } from "./stage.ts";

const [SHORT, LONG] = [100, 10_000];
const OPENINGS = 5;
const KEY_PRESSES = 240;
const MEMORY_SAMPLES = 15;

/** Each chat is opened once, so that no cache has it. */
export async function opening(): Promise<string> {
  // The first only warms the window up. Its length differs, as the last answer tells the chats apart.
  const sizes = [SHORT / 2, ...Array.from({ length: OPENINGS }, () => [SHORT, LONG]).flat()];
  await using stage = await startStage(sizes);
  const times: number[] = [];
  for (const index of sizes.keys()) {
    times.push(await stage.open(index));
    await setTimeout(1000);
  }
  const [short = 0, long = 0] = [SHORT, LONG].map((size) => median(times.filter((_, index) => sizes[index] === size)));
  return table([
    [`Opening a chat, median of ${OPENINGS}`, "100 messages", "10,000 messages", "Ratio"],
    ["Click to last answer on screen", duration(short), duration(long), `${(long / short).toFixed(2)}×`],
  ]);
}

/** Runs in the page. A message that is posted in a frame's callback arrives once that frame is painted. */
const TIME_KEYS = `{
  window.keyTimes = [];
  let pressedAt = 0;
  addEventListener("keydown", (event) => (pressedAt = event.timeStamp), true);
  addEventListener("input", () => {
    const [start, { port1, port2 }] = [pressedAt, new MessageChannel()];
    port1.onmessage = () => keyTimes.push(performance.now() - start);
    requestAnimationFrame(() => port2.postMessage(0));
  }, true);
}`;

export async function typing(): Promise<string> {
  await using stage = await startStage([LONG]);
  const { page } = stage;
  await stage.open(0);
  await page.getByRole("textbox", { name: "Message", exact: true }).focus();
  await page.evaluate(TIME_KEYS);
  const rows = [["Key press to painted frame, in 10,000 messages", "Median", "p95", "Worst"]];

  async function type(presses: number): Promise<string[]> {
    for (let press = 0; press < presses; press++) {
      await page.keyboard.press(press % 6 === 5 ? "Space" : "a");
      // An uneven pace, so that presses meet every phase of a frame.
      await setTimeout(40 + ((press * 7) % 23));
    }
    await page.waitForFunction(`keyTimes.length === ${presses}`);
    const times = await page.evaluate<number[]>("keyTimes.splice(0)");
    return [0.5, 0.95, 1].map((share) => duration(percentile(times, share)));
  }

  rows.push(["At rest", ...(await type(KEY_PRESSES / 3))]);
  let figures: string[] = [];
  const rate = await stage.whileStreaming(0, async () => {
    figures = await type(KEY_PRESSES);
  });
  return table([
    ...rows,
    [`Streaming 2,000 deltas a second (${rate.toFixed(0)} with the gaps between answers)`, ...figures],
  ]);
}

/** Prints each sample as it is taken, as the run is long. */
export async function memory(minutes: number): Promise<string> {
  await using stage = await startStage([LONG]);
  await stage.open(0);
  const devtools = await stage.page.context().newCDPSession(stage.page);
  const rows = [["Minute of streaming", "Heap after collection", "DOM nodes", "Renderer's working set"]];
  const rate = await stage.whileStreaming(0, async () => {
    const start = performance.now();
    for (let sample = 1; sample <= MEMORY_SAMPLES; sample++) {
      const minute = (minutes * sample) / MEMORY_SAMPLES;
      await setTimeout(Math.max(0, start + minute * 60_000 - performance.now()));
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      const { nodes } = await devtools.send("Memory.getDOMCounters");
      const kilobytes = await stage.electron.evaluate(({ app }) =>
        Math.max(...app.getAppMetrics().map(({ type, memory }) => (type === "Tab" ? memory.workingSetSize : 0))),
      );
      rows.push([minute.toFixed(1), megabytes(usedSize), String(nodes), megabytes(kilobytes * 1024)]);
      console.error(rows.at(-1)?.join("  "));
    }
  });
  return `${table(rows)}\n\n${rate.toFixed(0)} deltas a second, with the gaps between answers.`;
}
