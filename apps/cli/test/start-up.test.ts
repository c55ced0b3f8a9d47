import { statSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { setUp } from "./cli.ts";

/** Prints the files that have been loaded by the time of the first request, and how the start-up script was compiled. */
const WATCH = `
  import { subscribe } from "node:diagnostics_channel";
  import { registerHooks } from "node:module";
  import { Script } from "node:vm";
  const seen = { files: [] };
  registerHooks({ load: (url, context, next) => (url.startsWith("file:") && seen.files.push(url), next(url, context)) });
  const { runInThisContext } = Script.prototype;
  Script.prototype.runInThisContext = function () {
    seen.isCached = this.cachedDataRejected === false;
    const run = runInThisContext.call(this);
    seen.scriptChars = String(run).length;
    return run;
  };
  subscribe("http.client.request.created", ({ request }) => request.method === "POST" && console.error(JSON.stringify(seen)));`;

test("a second run reaches its first request on cached code, with little else loaded, and the request is small", async () => {
  await using cli = await setUp({ files: { "watch.mjs": WATCH }, model: [says("One."), says("Two.")] });
  const run = ["run", "--task", "Hello", "--json"];
  await cli.tiller(run);
  const { stderr, exitCode } = await cli.tiller(run, { NODE_OPTIONS: "--import ./watch.mjs" });
  const { files, isCached, scriptChars } = JSON.parse(stderr);
  const paths = files.map((url) => fileURLToPath(url)).filter((path) => !path.endsWith(".node"));

  expect([exitCode, isCached]).toEqual([0, true]);
  // A chunk in this list is loaded before the first request. Load it later, or add it to FIRST_IMPORTS in the build.
  const large = paths.filter((path) => statSync(path).size > 3000).map((path) => basename(path));
  expect(large).toEqual(["start-up.js"]);
  expect(paths.length).toBeLessThan(10);
  // If the script has grown, load the new part with import() at first use.
  expect(scriptChars).toBeLessThan(1_900_000);
  expect(Buffer.byteLength(JSON.stringify(cli.model.requests[1]))).toBeLessThanOrEqual(10_000);
});
