import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { calls, says } from "../../packages/testkit/src/index.ts";
import { root } from "../setup/locations.mjs";
import type { Unpacked } from "./copy.ts";
import { IS_WINDOWS, type Site } from "./site.ts";
import { expect } from "./window.ts";
import { PRINT_NODE_MODE } from "./window-checks.ts";

type Check = (unpacked: Unpacked, site: Site) => Promise<void>;

function optionsOf({ env, workspace }: Site) {
  return { env, extendEnv: false, cwd: workspace.path, stdin: "ignore", timeout: 120_000 } as const;
}

const run: Check = async ({ command }, site) => {
  const { model, scratch, workspace } = site;
  const link = join(scratch.path, "path", "tiller");
  if (!IS_WINDOWS) symlinkSync(command, link);
  const tiller = IS_WINDOWS ? command : link;
  workspace.write("invoice.pdf", readFileSync(join(root, "packages/tools/test/files/fixtures/invoice.pdf")));
  model.push(
    calls("grep", { pattern: "colou?r" }),
    calls("read_file", { path: "invoice.pdf" }),
    calls("shell", { command: PRINT_NODE_MODE, access: "host" }),
    says("All three worked."),
  );
  const task = "Grüße & 'quotes'";
  const { stdout } = await execa(tiller, ["run", "--task", task, "--yes", "--allow", "host"], optionsOf(site));
  expect(stdout).toContain("All three worked.");
  expect(JSON.stringify(model.requests.at(-1))).toContain(task);
  expect(model.toolResults()).toEqual(
    ["The colour is", "Invoice", "mode[]"].map((text) => expect.stringContaining(text)),
  );
  expect(await execa(tiller, ["no-such-command"], { ...optionsOf(site), reject: false })).toMatchObject({
    exitCode: 2,
  });
};

const serve: Check = async ({ command }, site) => {
  const server = execa(command, ["serve", "--port", "0", "--json"], { ...optionsOf(site), reject: false });
  try {
    const { value: line } = await server.iterable().next();
    if (!line) throw new Error((await server).message);
    const { url, token } = JSON.parse(line);
    expect(await (await fetch(url)).text()).toContain("<title>Tiller</title>");
    const profiles = await fetch(`${url}/v1/profiles`, { headers: { authorization: `Bearer ${token}` } });
    // The window saved this one, so both have found the same data.
    expect(await profiles.text()).toContain('"second"');
  } finally {
    // There the process is cmd.exe, whose child would outlive it.
    if (IS_WINDOWS) await execa("taskkill", ["/pid", String(server.pid), "/t", "/f"], { reject: false });
    else server.kill();
    await server;
  }
};

/** The other checks never load these, so they would not notice that packaging had left out too much. */
const LOAD_LIBRARIES = `
  await import("@napi-rs/keyring");
  await import("@anthropic-ai/sandbox-runtime");
  const { getLlama } = await import("node-llama-cpp");
  const llama = await getLlama({ build: "never" });
  await llama.getGrammarFor("json");
  await llama.dispose();
  console.log("loaded");`;

const libraries: Check = async ({ electron, app }, site) => {
  // A graphics driver keeps caches of its own.
  const env = { ...site.env, ELECTRON_RUN_AS_NODE: "1", XDG_CACHE_HOME: site.scratch.path };
  const script = join(app, "load-libraries.mjs");
  writeFileSync(script, LOAD_LIBRARIES);
  expect((await execa(electron, [script], { ...optionsOf(site), env })).stdout).toContain("loaded");
};

export const COMMAND_CHECKS: Record<string, Check> = {
  "tiller run": run,
  "tiller serve": serve,
  "the keychain, sandbox and engine libraries load": libraries,
};
