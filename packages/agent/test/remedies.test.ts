import { expect, test } from "vitest";
import { runWithRemedies } from "../src/recovery/remedies.ts";
import { Troubles } from "../src/recovery/troubles.ts";

// No real file can be made to fail just once on every system.
async function runFlaky(kind) {
  const results = [
    { status: "error", errorKind: "transient", output: "a is locked by another program." },
    { status: "ok", output: "Fine" },
  ];
  return runWithRemedies(
    { state: { turn: { troubles: new Troubles() } } },
    { sleep: async () => {} },
    { call: { callId: "1", tool: "any", arguments: "{}" } },
    { effects: [{ kind, path: "a" }], run: async () => results.shift() },
    { signal: new AbortController().signal },
  );
}

test("a read that fails for a moment is tried again, and a write never is", async () => {
  expect(await runFlaky("read")).toMatchObject({ output: "Fine", remedy: { strategy: "retry" } });
  expect(await runFlaky("write")).toMatchObject({ errorKind: "transient" });
});
