import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@tiller/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { cacheFolders } from "../src/start-up/cache-folders.ts";

const CODE_CACHE = new URL("../src/start-up/code-cache.ts", import.meta.url).href;
// In a process of its own each time, as V8 remembers a script that it has compiled.
const START = `
  const { compileCached } = await import("${CODE_CACHE}");
  const [name, stage] = process.argv.slice(1);
  const { script, save } = compileCached(name, ["a file/cache", "cache"]);
  console.log(script.runInThisContext()(), script.cachedDataRejected === false ? "cached" : "compiled");
  save(stage);`;

test("compiled code is reused, improved by a longer run, and replaced when it is damaged or of another build", async () => {
  using folder = tempFolder({ "a file": "", "start-up-A.js": "() => 1", "start-up-B.js": "() => 2", "cache/kept": "" });
  const start = async (...args) =>
    (await execa(process.execPath, ["--input-type=module", "-e", START, ...args], { cwd: folder.path })).stdout;
  const list = (name) => readdirSync(join(folder.path, "cache", name)).sort();

  expect(await start("start-up-A.js", "ended")).toBe("1 compiled");
  expect(await start("start-up-A.js", "replied")).toBe("1 cached");
  expect(list("start-up-A")).toEqual([expect.stringMatching(/ended$/), expect.stringMatching(/replied$/)]);

  const [cut, flipped] = list("start-up-A").map((name) => join(folder.path, "cache", "start-up-A", name));
  writeFileSync(cut, "x");
  writeFileSync(flipped, readFileSync(flipped).fill(255, 100, 120));
  expect(await start("start-up-A.js", "replied")).toBe("1 compiled");

  // Of the same length, which is all that V8 itself compares.
  expect(await start("start-up-B.js", "ended")).toBe("2 compiled");
  expect(list(".")).toEqual(["kept", "start-up-B"]);
});

test("compiled code is kept beside a checkout or with the data, and a packaged app's own folder is left alone", () => {
  using top = tempFolder({ "checkout/package.json": "{}", "Tiller/resources/app/package.json": '{"portable": true}' });
  const at = (path) => join(top.path, path);

  expect(cacheFolders({ TILLER_HOME: at("data") }, at("checkout"))).toEqual(
    ["checkout/node_modules/.cache/tiller", "data/cache/code"].map(at),
  );
  expect(cacheFolders({}, at("Tiller/resources/app"))).toEqual([at("Tiller/.agent_state/cache/code")]);
});
