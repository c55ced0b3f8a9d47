import { calls, callsAll, fails, says, stallsAfter } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp } from "./app.ts";

const files = { "a.txt": "a\n", "b.txt": "b\n", "c.txt": "c\n" };
const reads = (name) => calls("read_file", { path: `${name}.txt` });
const REPORT = "I read some files. The rest is left.";

test("at the step limit, one last request with tools off reports, and Continue goes on", async () => {
  await using app = await startApp({ files, model: [reads("a"), reads("b"), says(REPORT), reads("c"), says("Done.")] });
  const finished = await app.send("Read them all", { maxSteps: 2 });

  expect(finished).toMatchObject({ status: "limit", error: { kind: "limit", limit: "maxSteps" } });
  expect(app.model.requests.map((request) => request.tool_choice)).toEqual([undefined, undefined, "none"]);
  expect(app.model.requests[2].messages.at(-1).content).toContain("limit of 2 steps");
  expect(app.all("message.completed").at(-1).text).toBe(REPORT);

  await app.restart();
  expect((await app.finished(await app.call("turns.resume"))).status).toBe("completed");
  expect(app.all("turn.started").at(-1).limits).toEqual({ maxSteps: 2 });
  expect(app.all("message.completed").filter(({ kind }) => kind === "continue")).toHaveLength(1);
  expect(app.model.extendsPrevious()).toBe(true);
  await expect(app.call("turns.resume")).rejects.toThrow("no interrupted or unfinished turn");
});

test("a call in the last report is not run, and the history stays valid", async () => {
  const write = calls("write_file", { path: "a.txt", content: "changed" });
  // The report is asked for a second time, with the tools left out.
  await using app = await startApp({ files, mode: "auto", model: [reads("a"), write, write, says("Fine.")] });
  expect((await app.send("Go", { maxSteps: 1 })).status).toBe("limit");
  expect(app.read("a.txt")).toBe("a\n");
  expect((await app.send("Next")).status).toBe("completed");
  expect(app.model.rejections).toEqual([]);
});

test("a last report that fails still ends the turn at its limit", async () => {
  await using app = await startApp({ files, model: [reads("a"), fails(400, "No.")] });
  expect((await app.send("Go", { maxSteps: 1 })).error.kind).toBe("limit");
});

test("calls past the limit of tool calls are neither asked about nor run", async () => {
  const batch = callsAll(["read_file", { path: "a.txt" }], ["write_file", { path: "b.txt", content: "changed" }]);
  await using app = await startApp({ files, env: { MAX_TOOL_CALLS: "1" }, model: [batch, says(REPORT)] });
  expect((await app.send("Go")).error.message).toBe("The turn reached its limit of 1 tool call.");
  expect(
    app
      .all("tool.finished")
      .map(({ status }) => status)
      .sort(),
  ).toEqual(["cancelled", "ok"]);
  expect(app.all("approval.requested")).toEqual([]);
});

test("a turn that uses exactly its tool calls completes", async () => {
  await using app = await startApp({ files, model: [reads("a"), says("Done.")] });
  expect((await app.send("Go", { maxToolCalls: 1 })).status).toBe("completed");
});

test.for(["maxOutputTokens", "maxTokens"])("%s ends a turn", async (limit) => {
  await using app = await startApp({ files, model: [reads("a"), says(REPORT)] });
  expect(await app.send("Go", { [limit]: 2 })).toMatchObject({ status: "limit", error: { limit } });
});

test("the time limit stops a running command, and the model still reports", async () => {
  await using app = await startApp({
    env: { SANDBOX: "off" },
    model: [
      calls("shell", { command: "sleep 0" }),
      says("Done."),
      calls("shell", { command: "sleep 100" }),
      says(REPORT),
    ],
  });
  // The first command of a process is slow to start, and must not use up the time.
  await app.send("Warm up", { yes: true, allow: ["host"] });
  const finished = await app.send("Go", { timeoutSeconds: 2, yes: true, allow: ["host"] });
  expect(finished).toMatchObject({ status: "limit", error: { limit: "timeoutSeconds" } });
  expect(app.all("tool.finished").at(-1).status).toBe("cancelled");
  expect(app.all("message.completed").at(-1).text).toBe(REPORT);
});

test("the time limit stops a server that says nothing", async () => {
  await using app = await startApp({ model: [stallsAfter(says("Never"), 0)] });
  expect((await app.send("Go", { timeoutSeconds: 0.2 })).status).toBe("limit");
});

test("a turn keeps its limits and what it has spent through a restart", async () => {
  await using app = await startApp({
    files,
    model: [reads("a"), stallsAfter(says("Never"), 0), reads("b"), says(REPORT)],
  });
  const started = await app.start("Go", { maxSteps: 2 });
  await expect.poll(() => app.model.requests.length).toBe(2);
  await app.restart();
  await app.call("turns.resume");
  expect((await app.finished(started)).error.limit).toBe("maxSteps");
});
