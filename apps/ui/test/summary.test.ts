import { expect, test } from "vitest";
import { describeCall, summarize } from "../src/activity/describe.ts";

const call = (tool, input, more = {}) => ({
  id: crypto.randomUUID(),
  tool,
  arguments: JSON.stringify(input),
  state: "ok",
  effects: [],
  ...more,
});

test("the folded line counts files, jobs and pictures, and a renamed file once", () => {
  const effects = [
    { kind: "move", path: "a", to: { path: "b" } },
    { kind: "write", path: "b" },
    { kind: "delete", path: "c" },
  ];
  expect(
    summarize([
      call("apply_patch", {}, { effects }),
      call("read_file", {}, { effects: [{ kind: "read", path: "a.png" }], images: [{}] }),
      call("run_job", { action: "start", command: "npm start" }),
      call("run_job", { action: "read", id: 1 }),
      call("run_job", { action: "read", id: 1 }),
      call("processes", { action: "stop", pid: 7 }, { state: "denied" }),
    ]),
  ).toBe("Patched 2 files, viewed 1 image, started 1 job, checked on 1 job, 1 action denied");
});

test("the folded line names servers, and tells a download from a page", () => {
  const does = (tool, ...effects) => call(tool, {}, { effects });
  const page = { kind: "fetch", url: "https://example.com/" };
  expect(
    summarize([
      does("web_fetch", page),
      does("web_fetch", page),
      does("web_fetch", page, { kind: "write", path: "a.zip" }),
      does("browser_click", { kind: "browse", action: "click", url: page.url }),
      ...["docs", "git", "docs"].map((server) => does("any", { kind: "external", server, tool: "read" })),
    ]),
  ).toBe("Fetched 1 page, downloaded 1 file, clicked once, used docs and git");
});

test.for(["{", "null", "7", '{"action":{"toString":0},"command":[]}'])(
  "a call with the arguments %s still has a card",
  (text) => {
    expect(describeCall(call("run_job", {}, { arguments: text }))).toEqual({ kind: "startJob", subject: "" });
  },
);
