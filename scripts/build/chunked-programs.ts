import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build, type Metafile, type Plugin } from "esbuild";
import { root } from "../setup/locations.mjs";
import { joinStartUpChunks, type Outputs } from "./start-up-script.ts";

const RUNTIME_HOSTS = {
  cli: "apps/cli/src/main.ts",
  "embedded-runtime": "packages/runtime/src/embed/child/main.ts",
  runtime: "packages/runtime/src/main.ts",
};
/** These need little of the start-up script, so they have chunks of their own. */
const OTHER_PROGRAMS = {
  desktop: "apps/desktop/src/main.ts",
  engine: "packages/models/src/builtin/program/main.ts",
  "extension-host": "packages/runtime/src/extensions/host/main.ts",
};

/** Bundled CommonJS libraries still call require() for Node's own modules. */
const BANNER = 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);\n';

/** Fastify requires these at once, at a cost of 20 ms in Electron, though a plain HTTP server never uses them. */
const lateServerModules: Plugin = {
  name: "late-server-modules",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:http(s|2)$/ }, ({ path, importer }) =>
      /[\\/]fastify[\\/]lib[\\/]server\.js$/.test(importer) ? { path, namespace: "late" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "late" }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, name) => process.getBuiltinModule("${path}")[name] });`,
    }));
  },
};

/**
 * better-sqlite3 is 15 small files, which take 6 ms to find and read. Only the one that finds the addon stays in the
 * package. The bundled ones must match that addon, so `package.json` names an exact version.
 */
const sqliteAddon: Plugin = {
  name: "sqlite-addon",
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]better-sqlite3[\\/]lib[\\/]binding\.js$/ }, () => ({
      contents: `const load = process.getBuiltinModule("node:module").createRequire(import.meta.url);
        const { getBinding } = load(load.resolve("better-sqlite3/package.json").replace(/package\\.json$/, "lib/binding.js"));
        export { getBinding };`,
    }));
  },
};

export const common = {
  absWorkingDir: root,
  bundle: true,
  platform: "node",
  target: "node24",
  logLevel: "warning",
} as const;
const compact = { ...common, minifySyntax: true, minifyWhitespace: true, lineLimit: 200 };

async function split(entryPoints: Record<string, string>, prefix: string): Promise<[Outputs, Metafile]> {
  const { outputFiles, metafile } = await build({
    ...compact,
    entryPoints,
    outdir: "dist",
    // Splitting turns each import() into a file that is read only when it is needed.
    format: "esm",
    splitting: true,
    chunkNames: `chunks/${prefix}[name]-[hash]`,
    metafile: true,
    plugins: [lateServerModules, sqliteAddon],
    write: false,
    external: [
      "electron",
      "node-llama-cpp",
      "@lydell/node-pty",
      "@napi-rs/keyring",
      "@vscode/ripgrep",
      "@anthropic-ai/sandbox-runtime",
    ],
    // Its main file is UMD, whose own require() calls cannot be bundled.
    alias: { "jsonc-parser": join(root, "packages/workspace/node_modules/jsonc-parser/lib/esm/main.js") },
  });
  const outputs = outputFiles.map(({ path, text }) => [relative(root, path).replaceAll(sep, "/"), text] as const);
  return [new Map(outputs), metafile];
}

/** Writes the programs that load their code as they need it, and `dist/chunks`. */
export async function bundleChunked(): Promise<void> {
  const [[hosts, metafile], [others]] = await Promise.all([split(RUNTIME_HOSTS, ""), split(OTHER_PROGRAMS, "app-")]);
  const script = await joinStartUpChunks(hosts, metafile, compact);
  const outputs = new Map([...hosts, ...others]);
  const chunks = join(root, "dist", "chunks");
  mkdirSync(chunks, { recursive: true });
  for (const [path, code] of outputs) {
    const needsBanner = !path.endsWith(script) && /\brequire\b/.test(code);
    writeFileSync(join(root, path), needsBanner ? BANNER + code : code);
  }
  await build({
    ...common,
    format: "esm",
    entryPoints: ["packages/runtime/src/start-up/main.ts"],
    outfile: "dist/start-up.js",
    define: { START_UP_SCRIPT: JSON.stringify(script) },
  });
  for (const chunk of readdirSync(chunks)) if (!outputs.has(`dist/chunks/${chunk}`)) rmSync(join(chunks, chunk));
}
