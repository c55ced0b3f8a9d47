import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { installedTokenizer } from "../../packages/runtime/src/context/tokenizer-wasm.ts";
import { WASM_FILES } from "../../packages/shell/src/classify/syntax/wasm-files.ts";
import { root } from "../setup/locations.mjs";
import { buildIfStale, type Target } from "./stale.ts";

function copyWasm(): void {
  mkdirSync(join(root, "dist", "wasm"), { recursive: true });
  for (const [name, installed] of Object.entries({ ...WASM_FILES, tiktoken: installedTokenizer }))
    copyFileSync(installed(), join(root, "dist", "wasm", `${name}.wasm`));
}

async function bundlePrograms(): Promise<void> {
  const { build } = await import("esbuild");
  const { bundleChunked, common } = await import("./chunked-programs.ts");
  await bundleChunked();
  copyWasm();
  await build({
    ...common,
    // Only the runtime's own process needs Node 24.
    target: "node20",
    format: "esm",
    entryPoints: ["packages/runtime/src/embed/host/index.ts"],
    outfile: "dist/index.js",
  });
  copyFileSync(join(root, "packages/runtime/src/embed/api.ts"), join(root, "dist", "index.d.ts"));
  // A sandboxed preload script has to be CommonJS.
  await build({
    ...common,
    entryPoints: ["apps/desktop/src/preload.ts"],
    outfile: "dist/preload.cjs",
    external: ["electron"],
  });
  await build({
    ...common,
    platform: "browser",
    entryPoints: ["apps/desktop/in-page/main.ts"],
    outfile: "dist/in-page.js",
  });
}

export const programs: Target = {
  name: "programs",
  inputs: ["packages/*/src/**", "apps/{cli,desktop,gateway}/src/**", "apps/desktop/in-page/*", "scripts/build/*"],
  output: "dist/cli.js",
  build: bundlePrograms,
};

export const userInterface: Target = {
  name: "interface",
  inputs: ["apps/ui/{src,public}/**", "apps/ui/*.{html,ts,json}", "packages/{client,protocol}/src/**"],
  output: "dist/ui/index.html",
  async build() {
    const { build } = await import("vite");
    await build({ root: join(root, "apps", "ui"), logLevel: "warn" });
  },
};

export async function buildAll(): Promise<void> {
  await buildIfStale(programs);
  await buildIfStale(userInterface);
}
