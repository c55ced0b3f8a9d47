import { tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { verify } from "../src/index.ts";

/** Which checks start, and what is made of them. Ruff is missing, and any other command succeeds. */
async function verified(files, changed, options = {}, fingerprint = async (moment) => moment) {
  using folder = tempFolder(files);
  const run = async ({ command }) => ({
    exitCode: command[0] === "ruff" ? 127 : 0,
    stdout: "",
    stderr: "",
    durationMs: 0,
  });
  const stage = {
    root: folder.path,
    reportFolder: "",
    run,
    takeReports: async () => new Map(),
    async [Symbol.asyncDispose]() {},
  };
  const work = {
    root: folder.path,
    files: changed.map((path) => ({
      path,
      change: "changed",
      added: 1,
      removed: 0,
      before: () => "",
      after: () => "x",
    })),
    ignored: [],
    fingerprint,
    openStage: async () => stage,
  };
  return await verify(work, {
    signal: new AbortController().signal,
    place: { kind: "sandbox" },
    results: new Map(),
    seconds: { get: (check) => (check.includes("slow") ? 90 : 0), set() {} },
    onStart() {},
    onProgress: () => () => {},
    ...options,
  });
}

const configured = (projects) => ({
  ".tiller/verify.json": JSON.stringify({
    projects: Object.entries(projects).map(([path, commands]) => ({ path, commands })),
  }),
  "api/a.js": "",
  "web/a.js": "",
});

test("a slow build holds back its own project only", async () => {
  const files = configured({ api: ["make slow", "make check"], web: ["make quick"] });
  expect(await verified(files, ["api/a.js", "web/a.js"])).toMatchObject({
    checks: [{ command: "make quick" }],
    offer: { commands: ["make slow (in api)", "make check (in api)"] },
  });
});

test("a missing Ruff is named, and stands in the way only if nothing else ran or it was asked for", async () => {
  const files = { ...configured({ web: ["make"] }), "ruff.toml": "", "a.py": "" };
  const headline = "Not run, as it is not installed: ruff check.";
  expect(await verified(files, ["a.py", "web/a.js"])).toMatchObject({
    verdict: "passed",
    headline: `1 check passed. ${headline}`,
  });
  expect(await verified(files, ["a.py"])).toMatchObject({ verdict: "unverified", headline });
  expect((await verified(configured({ web: ["ruff check", "make"] }), ["web/a.js"])).verdict).toBe("unverified");
});

test("the host runs no other commands than were offered", async () => {
  const onHost = { place: { kind: "host" }, approved: ["make check (in web)"] };
  expect(await verified(configured({ web: ["make deploy"] }), ["web/a.js"], onHost)).toMatchObject({
    checks: [],
    offer: { kind: "host", commands: ["make deploy (in web)"] },
  });
});

test("an edit or an undo while the checks run leaves no pass, and no baseline", async () => {
  let edits = 0;
  const results = new Map();
  const evidence = await verified(configured({ web: ["make"] }), ["web/a.js"], { results }, async () => `${edits++}`);
  expect(evidence).toMatchObject({ verdict: "unverified", headline: expect.stringContaining("Files changed") });
  expect(results.size).toBe(0);
});
