import { getEventListeners } from "node:events";
import { expect, test } from "vitest";
import { untilAborted } from "../src/index.ts";

test("it ends as the work does, and leaves no listener on a long-lived signal", async () => {
  const { signal } = new AbortController();
  expect(await untilAborted(Promise.resolve(1), signal)).toBe(1);
  await expect(untilAborted(Promise.reject(new Error("broken")), signal)).rejects.toThrow("broken");
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("an abort, before or during the wait, rejects with its reason, and a later failure of the work goes unheard", async () => {
  const [stop, work] = [new AbortController(), Promise.withResolvers()];
  const waiting = untilAborted(work.promise, stop.signal);
  stop.abort("stopped");
  await expect(waiting).rejects.toBe("stopped");
  await expect(untilAborted(work.promise, stop.signal)).rejects.toBe("stopped");
  work.reject(new Error("too late"));
});
