import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";

const dist = join(import.meta.dirname, "..", "dist");
/** `{a,b:c}=await import("…")`, `(await import("…")).a` and `import("…").then(({a})=>`. The start-up script says `importModule`. */
const LAZY = /(?:\{([\w$:,]+)\}=await)?import(?:Module)?\("([^"]+)"\)(?:\)\.([\w$]+)|\.then\(\(\{([\w$:,]+)\})?/g;

function lazyImports(file) {
  const text = readFileSync(file, "utf8").replace(/\\\n|\s/g, "");
  return [...text.matchAll(LAZY)]
    .filter(([, , target]) => target.startsWith("."))
    .map(([, before, target, member, after]) => ({
      url: new URL(target, pathToFileURL(file)).href,
      names: (before ?? after ?? member)?.split(",").map((name) => name.split(":")[0]) ?? [],
    }));
}

// A library can work from source and fail once bundled: UMD cannot find its files, and CommonJS has only `default`.
test("all that the built programs load at first use does load, and has what they take from it", async () => {
  const files = ["cli.js", "runtime.js", ...readdirSync(join(dist, "chunks")).map((name) => join("chunks", name))];
  const wanted = files.flatMap((file) => lazyImports(join(dist, file)));
  expect(wanted.flatMap(({ names }) => names)).toEqual(expect.arrayContaining(["parseTree", "jsonrepair", "connect"]));

  const program = `
    for (const { url, names } of ${JSON.stringify(wanted)}) {
      // What needs Electron loads only there, where the window's tests use it.
      const loaded = await import(url).catch(({ message }) => void (/module 'electron'/.test(message) || console.log(url, message)));
      for (const name of names) if (loaded && !(name in loaded)) console.log(url, "lacks", name);
    }`;
  const { stdout } = await execa(process.execPath, ["--input-type=module"], { input: program });
  expect(stdout).toBe("");
});
