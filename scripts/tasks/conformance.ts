// Runs the client scenarios of the official MCP conformance suite: those named, or all.
import { join } from "node:path";
import { execa } from "execa";
import { root } from "../setup/locations.mjs";

const SUITE = join(root, "packages/tools/node_modules/@modelcontextprotocol/conformance/dist/index.js");
const CLIENT = "node scripts/conformance/client.ts";

/** Optional extensions, which docs/mcp-protocol.md lists. */
const UNSUPPORTED = [
  "auth/client-credentials-jwt",
  "auth/client-credentials-basic",
  "auth/cross-app-access-complete-flow",
];

const suite = execa({ cwd: root, preferLocal: true, all: true });

async function everyScenario(): Promise<string[]> {
  const { stdout } = await suite(process.execPath, [SUITE, "list", "--client"]);
  const names = stdout.match(/(?<=^ +- )\S+/gm);
  if (!names) throw new Error(`The suite listed no scenario:\n${stdout}`);
  return names;
}

const named = process.argv.slice(2);
// One at a time, because a scenario measures how long the client waits.
for (const scenario of named.length ? named : await everyScenario()) {
  const args = [SUITE, "client", "--command", CLIENT, "--scenario", scenario];
  const { failed, all } = await suite(process.execPath, args, { reject: false });
  const isExpected = failed === UNSUPPORTED.includes(scenario);
  const verdict = failed ? (isExpected ? "not supported" : "FAILED") : "passed";
  console.log(`${scenario.padEnd(48)}${verdict.padEnd(15)}${/^Passed: (.*)/m.exec(all)?.[1] ?? ""}`);
  if (!isExpected) {
    console.log(failed ? all : "It is listed as not supported.");
    process.exitCode = 1;
  }
}
