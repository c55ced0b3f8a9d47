import { setTimeout } from "node:timers/promises";
import { duration, percentile, table } from "../figures.ts";
import { FLOOD } from "./fast-model.ts";
import { startStage } from "./stage.ts";

const RATES = [50, 200, FLOOD];
const MEASURE_MS = 9000;
const MARKS_PER_SECOND = 50;
const FLOOR_CHANGES = 100;

/**
 * Runs in the page, and notes when each mark is first painted. A new ResizeObserver is called in the frame that will
 * show the change, even one made in that frame's own callbacks, and a message posted there arrives after the paint.
 */
const TIME_MARKS = `{
  window.paintedAt = {};
  new MutationObserver((records) => {
    const nodes = records.flatMap(({ type, target, addedNodes }) => (type === "childList" ? [...addedNodes] : target));
    const marks = nodes.flatMap((node) => node.textContent.match(/mark\\d+x/g) ?? []).filter((mark) => !paintedAt[mark]);
    if (!marks.length) return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => { for (const mark of marks) paintedAt[mark] ??= Date.now(); };
    const frame = new ResizeObserver(() => (frame.disconnect(), port2.postMessage(0)));
    frame.observe(document.body);
  }).observe(document.querySelector(".transcript"), { subtree: true, childList: true, characterData: true });
}`;

/** Runs in the page. It writes the marks itself, at an uneven pace, so that they meet every phase of a frame. */
const WRITE_MARKS = `(async () => {
  const [text, writtenAt] = [new Text(), []];
  [...document.querySelectorAll(".transcript p")].at(-1).append(text);
  for (let index = 0; index < ${FLOOR_CHANGES}; index++) {
    text.data = "mark0" + index + "x";
    writtenAt.push([text.data, Date.now()]);
    await new Promise((resolve) => setTimeout(resolve, 35 + ((index * 7) % 17)));
  }
  text.remove();
  return writtenAt;
})()`;

/** From the model's write of a delta to the painted frame that shows it, with nobody typing. */
export async function deltaDelay(): Promise<string> {
  const rows = [["Model's write to painted frame", "Median", "p95", "Worst", "Target"]];
  for (const perSecond of RATES) {
    await using stage = await startStage([100], { perSecond, markEvery: perSecond / MARKS_PER_SECOND });
    await stage.open(0);
    await setTimeout(1000);
    await stage.page.evaluate(TIME_MARKS);

    async function addRow(name: string, written: Iterable<[string, number]>, target: string): Promise<void> {
      await setTimeout(500);
      const paintedAt = await stage.page.evaluate<Record<string, number>>("paintedAt");
      const delays = Array.from(written, ([mark, at]) => (paintedAt[mark] ?? Number.NaN) - at);
      if (!delays.length || delays.some(Number.isNaN)) throw new Error(`${name}: some text was never painted.`);
      rows.push([name, ...[0.5, 0.95, 1].map((share) => duration(percentile(delays, share))), target]);
    }

    if (rows.length === 1)
      await addRow("Floor: the page changes its own text", await stage.page.evaluate(WRITE_MARKS), "");
    await stage.whileStreaming(0, () => setTimeout(MEASURE_MS));
    await addRow(`${perSecond.toLocaleString("en")} deltas a second`, stage.model.marks, "33 ms");
  }
  return table(rows);
}
