import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { cleanEnv, tempFolder } from "@tiller/testkit";
import { array, assert, constantFrom, property } from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { catalogueFor } from "../src/downloads/catalogue.ts";
import { createRuntime, parseSource } from "../src/index.ts";
import { cutAfter, stallsAfter, startHub, weights } from "./hub.ts";

const source = "qwen3.5-2b";
const model = "qwen3.5-2b.gguf";

async function setUp(more = {}) {
  const ending = new AsyncDisposableStack();
  onTestFinished(() => ending.disposeAsync());
  const home = ending.use(tempFolder());
  const hub = ending.use(await startHub(weights("first")));
  const env = cleanEnv({ TILLER_HOME: home.path, HF_ENDPOINT: `${hub.url}/`, RETRY_DELAY: "0", ...more });
  const folder = join(home.path, "models");
  function open() {
    const runtime = createRuntime({ env });
    let closing = null;
    const close = () => (closing ??= runtime.close());
    ending.defer(close);
    const list = () => runtime.call("modelFiles.list", {});
    const download = async () => (await list()).downloads[0];
    return {
      call: runtime.call,
      close,
      list,
      download,
      /** Gives the download as it is left, or nothing if it finished. */
      async pull(name = source) {
        await runtime.call("downloads.start", { source: name });
        await expect.poll(async () => (await download())?.state ?? "done").toMatch(/done|failed/);
        return download();
      },
      async pullUpTo(doneBytes, more = doneBytes) {
        hub.faults.push(stallsAfter(more));
        await runtime.call("downloads.start", { source });
        await expect.poll(download).toMatchObject({ state: "downloading", doneBytes, totalBytes: hub.content.length });
      },
    };
  }
  const isWhole = (name = model) => readFileSync(join(folder, name)).equals(hub.content);
  const names = () => readdirSync(folder).filter((name) => name !== ".downloads");
  return { hub, folder, open, isWhole, names, tiller: open() };
}

test("a model is requested only when asked for, becomes a profile, and its token stays with the hub", async () => {
  const { hub, tiller, isWhole, names } = await setUp({ HF_TOKEN: "hf_onlyForTheHub" });
  expect(await tiller.list()).toMatchObject({ hub: hub.url, files: [], downloads: [] });
  expect(hub.requests).toEqual([]);

  await Promise.all([tiller.pull(), tiller.pull()]);
  expect(isWhole()).toBe(true);
  expect(hub.requests.map(({ to, method, token }) => [to, method, token])).toEqual([
    ["hub", "HEAD", "Bearer hf_onlyForTheHub"],
    ["hub", "GET", "Bearer hf_onlyForTheHub"],
    ["storage", "GET", undefined],
  ]);
  expect(hub.requests[1].url).toMatch(/^\/unsloth\/Qwen3.5-2B-GGUF\/resolve\/[0-9a-f]{40}\/Qwen3.5-2B-Q4_K_M.gguf$/);
  expect(await tiller.call("runtime.info", {})).toMatchObject({ needsSetup: false, model: { name: source } });
  await tiller.pull();
  expect(hub.requests).toHaveLength(3);

  await tiller.call("profiles.duplicate", { profileId: `gguf-${source}` });
  await expect(tiller.call("modelFiles.delete", { model: "../tiller.sqlite" })).rejects.toThrow("no model file");
  await tiller.call("modelFiles.delete", { model });
  expect(names()).toEqual([]);
  expect((await tiller.call("profiles.list", {})).profiles).toEqual([]);
});

test("a download goes on after a pause, a restart and many cuts, and a second Tiller keeps out", async () => {
  const { hub, tiller, open, isWhole, names } = await setUp();
  const second = open();
  await tiller.pullUpTo(1000);
  expect(await second.download()).toMatchObject({ state: "elsewhere", doneBytes: 1000 });
  await expect(second.call("downloads.start", { source })).rejects.toThrow("Another Tiller");
  await expect(second.call("downloads.cancel", { model })).rejects.toThrow("Another Tiller");
  await tiller.call("downloads.pause", { model });
  expect(await tiller.download()).toMatchObject({ state: "paused", doneBytes: 1000 });
  await tiller.pullUpTo(2000, 1000);
  await tiller.close();
  expect(names()).toEqual([`${model}.part`]);

  hub.faults.push(...Array(4).fill(cutAfter(1000)));
  expect(await second.pull()).toBeUndefined();
  expect(hub.ranges()).toEqual([undefined, ...[1, 2, 3, 4, 5, 6].map((n) => `bytes=${n}000-`)]);
  expect([isWhole(), names()]).toEqual([true, [model]]);
});

test("it starts afresh if the file has changed or the server cannot resume, and cancelling leaves nothing", async () => {
  const { hub, tiller, isWhole, names } = await setUp();
  await tiller.pullUpTo(1000);
  await tiller.call("downloads.cancel", { model });
  expect([names(), await tiller.download()]).toEqual([[], undefined]);

  await tiller.pullUpTo(1000);
  await tiller.call("downloads.pause", { model });
  hub.content = weights("second");
  await tiller.pullUpTo(500);
  await tiller.call("downloads.pause", { model });
  hub.faults.push(({ response, whole }) => response.end(whole));
  await tiller.pull();
  expect(hub.ranges()).toEqual([undefined, undefined, undefined, "bytes=500-"]);
  expect(isWhole()).toBe(true);
});

test("bytes that are wrong, on the disk or from the server, never get the model's name, and the user's file stays", async () => {
  const { hub, tiller, folder, names } = await setUp();
  await tiller.pullUpTo(1000);
  await tiller.call("downloads.pause", { model });
  writeFileSync(join(folder, `${model}.part`), Buffer.alloc(1000));
  expect((await tiller.pull()).problem).toContain("does not match");
  hub.faults.push(({ response, whole }) => response.write(Buffer.concat([whole, whole])));
  expect((await tiller.pull()).problem).toContain("does not match");
  expect(names()).toEqual([]);

  hub.faults.push(({ response, whole }) => {
    writeFileSync(join(folder, model), "the user's own");
    response.end(whole);
  });
  await tiller.pull();
  expect([names(), readFileSync(join(folder, model), "utf8")]).toEqual([[model], "the user's own"]);
});

test("each refusal names its cause, and a file too large for the drive is not begun", async () => {
  const { hub, tiller, folder, isWhole } = await setUp({ HTTP_RETRIES: "1" });
  const name = "some/repo/Q4/small.gguf";
  const described = { "x-repo-commit": "a".repeat(40), "x-linked-etag": `"${"b".repeat(64)}"`, location: "/x" };
  const cases = [
    ["is gated", [401, { "x-error-code": "GatedRepo" }]],
    ["no such repository", [401]],
    ["has no file some/repo/Q4/small.gguf", [404, { "x-error-code": "EntryNotFound" }]],
    ["status 503", [503], [503]],
    ["cannot be verified", [200, { etag: `"${"c".repeat(40)}"` }]],
    ["not HTTPS", [302, { location: "ftp://127.0.0.1/x" }]],
    ["more than 10 times", ...Array(11).fill([307, { location: "/again" }])],
    ["The download needs 9000000.2 GB", [302, { ...described, "x-linked-size": 9e15 }]],
  ];
  for (const [problem, ...refusals] of cases) {
    hub.refusals.push(...refusals);
    expect((await tiller.pull(name)).problem).toContain(problem);
  }
  expect([hub.ranges(), existsSync(join(folder, "some"))]).toEqual([[], false]);

  hub.refusals.push([429, { "retry-after": "0" }], [307, { location: "/renamed/repo/resolve/main/small.gguf" }]);
  await tiller.pull(name);
  expect(isWhole("some/repo/Q4-small.gguf")).toBe(true);
  await expect(tiller.pull("a/b/c-00001-of-00002.gguf")).rejects.toThrow("split model");
  await expect(tiller.pull("qwen")).rejects.toThrow("neither one of qwen3.5-2b,");
});

test("no name leads out of the models folder", () => {
  const step = constantFrom("a", "b.gguf", "..", ".", "", "..\\c.gguf", "C:", "nul.gguf", "%2e%2e", "d?.gguf");
  let accepted = 0;
  assert(
    property(array(step, { minLength: 3, maxLength: 4 }), (steps) => {
      const isPlain = steps.every((each) => each === "a" || each === "b.gguf") && steps.at(-1) === "b.gguf";
      if (!isPlain) return void expect(() => parseSource(steps.join("/"))).toThrow("neither");
      accepted++;
      expect(relative("m", join("m", parseSource(steps.join("/")).model))).not.toContain("..");
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(accepted).toBeGreaterThan(0);
});

test("the recommendation follows the memory that a computer reports", () => {
  const pick = (gib) => catalogueFor(gib * 2 ** 30).find(({ recommended }) => recommended)?.source;
  expect([2, 7.2, 15.4, 31.2, 63].map(pick)).toEqual([
    undefined,
    "qwen3.5-4b",
    "qwen3.5-9b",
    "gpt-oss-20b",
    "qwen3.6-35b-a3b",
  ]);
});
