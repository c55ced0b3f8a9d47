import { createHash } from "node:crypto";
import { posix } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";

/** What `tiller run` and the runtime import() on the way to a first request. `start-up.test.ts` names any that is missing. */
const FIRST_IMPORTS = [
  "apps/cli/src/dispatch.ts",
  "apps/cli/src/commands/run.ts",
  "packages/models/src/chat-completions/model.ts",
  "packages/models/src/discovery/loaded-window.ts",
  "packages/models/src/openai-client.ts",
];
const CHUNKS = "dist/chunks";

/** The code of each output file, by its path from the root. */
export type Outputs = Map<string, string>;

function startUpChunks({ outputs }: Metafile): string[] {
  const reached = new Set(
    FIRST_IMPORTS.map((source) => {
      const path = Object.keys(outputs).find((each) => outputs[each]?.entryPoint === source);
      if (!path) throw new Error(`Nothing loads ${source} with import() any more. Correct FIRST_IMPORTS.`);
      return path;
    }),
  );
  for (const path of reached) {
    for (const { kind, external, path: imported } of outputs[path]?.imports ?? [])
      if (kind === "import-statement" && !external) reached.add(imported);
  }
  return [...reached].map((path) => posix.basename(path));
}

/** Serves these modules from memory, and leaves every other import to be resolved when it runs. */
function onlyFrom(modules: Map<string, string>): Plugin {
  return {
    name: "chunks",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path }) =>
        modules.has(path) ? { path: path.slice(2), namespace: "chunk" } : { path, external: true },
      );
      bundler.onLoad({ filter: /./ }, ({ path }) => ({ contents: modules.get(`./${path}`) ?? "" }));
    },
  };
}

/** One character past ASCII doubles the script's size in memory, and slows its reading. esbuild leaves those in patterns. */
function toAscii(code: string): string {
  if (/String\.raw`[^`]*[\u0080-\uffff]/.test(code))
    throw new Error("In code that every start loads, write what is not ASCII outside String.raw.");
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/**
 * Joins the chunks that every start needs into one script, which `dist/start-up.js` runs from a whole code cache.
 * Each of them is still run only when it is first imported, and leaves behind a file that hands on its exports.
 * Returns the script's name.
 */
export async function joinStartUpChunks(outputs: Outputs, metafile: Metafile, options: BuildOptions): Promise<string> {
  const chunks = startUpChunks(metafile);
  const modules = new Map<string, string>();
  for (const chunk of chunks) {
    const path = `${CHUNKS}/${chunk}`;
    const exported = metafile.outputs[path]?.exports ?? [];
    // These are assigned later, and a copy of them would stay undefined.
    const late = exported.find((name) => name.startsWith("init_"));
    if (late) throw new Error(`Start-up must not depend on an ES module that a library loads with require(): ${late}.`);
    const names = `{${exported.join(",")}}`;
    modules.set(`./${chunk}`, outputs.get(path) ?? "");
    modules.set(`./exports-of-${chunk}`, `import ${names} from "./${chunk}"; export const all = ${names};`);
    outputs.set(path, `import { load } from "../start-up.js";\nexport const ${names} = load("${chunk}");\n`);
  }
  const table = chunks.map((chunk) => `"${chunk}": () => require("./exports-of-${chunk}").all`);
  const { outputFiles } = await build({
    ...options,
    stdin: { contents: `module.exports = {${table.join(",")}};` },
    format: "cjs",
    define: { "import.meta": "importMeta" },
    banner: { js: '(function (module, require, importMeta, importModule) {"use strict";' },
    footer: { js: "})" },
    plugins: [onlyFrom(modules)],
    write: false,
  });
  // A script that comes from a code cache cannot use import() itself.
  const script = outputFiles.map(({ text }) => toAscii(text).replace(/\bimport\((?=\s*")/g, "importModule(")).join("");
  if (/\bimport\(\s*[\w`]/.test(script))
    throw new Error("Code that every start loads can import() only a literal path.");
  const name = `start-up-${createHash("sha256").update(script).digest("hex").slice(0, 8).toUpperCase()}.js`;
  outputs.set(`${CHUNKS}/${name}`, script);
  return name;
}
