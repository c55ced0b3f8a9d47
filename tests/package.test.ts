import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readdirSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repoRoot, tempFolder } from "../packages/testkit/src/index.ts";
import { checkNativeBinaries } from "../scripts/package/native-binaries.ts";
import { checkSize } from "../scripts/package/size.ts";
import { withUserDataAside } from "../scripts/package/user-data.ts";

function windowsProgram(machine) {
  const header = Buffer.alloc(256);
  header.write("MZ");
  header.writeUInt32LE(128, 0x3c);
  header.write("PE", 128);
  header.writeUInt16LE(machine, 132);
  return header;
}

test("a staged Windows app is refused for a binary that is missing, damaged or for another system", () => {
  const paths = [
    "better-sqlite3/prebuilds/win32-x64.node",
    "@napi-rs/keyring-win32-x64-msvc/keyring.node",
    "@vscode/ripgrep-win32-x64/bin/rg.exe",
    "@lydell/node-pty-win32-x64/conpty.node",
    "@lydell/node-pty-win32-x64/conpty_console_list.node",
    "@anthropic-ai/sandbox-runtime/vendor/srt-win/x64/srt-win.exe",
    "@node-llama-cpp/win-x64/bins/win-x64/llama-addon.node",
  ].map((path) => `node_modules/${path}`);
  using app = tempFolder(Object.fromEntries(paths.map((path) => [path, windowsProgram(0x8664)])));
  app.write("prompts/base.md", "MZ is how this text begins.".repeat(9));
  const check = () => checkNativeBinaries(app.path, { platform: "win32", arch: "x64" });
  expect(check()).toBe(paths.length);

  app.write(paths[0], windowsProgram(0xaa64));
  app.write(paths[1], "<html>Not found</html>");
  rmSync(join(app.path, paths[2]));
  app.write("node_modules/stray", Buffer.from("7f454c46".padEnd(36, "0").concat("3e00"), "hex"));
  for (const problem of ["is for win32-arm64", "is not a program", "rg.exe is missing", "stray is for linux-x64"])
    expect(check).toThrow(problem);
});

test("the size limit counts all but the engine", () => {
  const [engine, own] = ["node_modules/@node-llama-cpp/big", "dist/big"];
  using app = tempFolder({ [engine]: "", [own]: "" });
  truncateSync(join(app.path, engine), 81_000_000);
  expect(checkSize(app.path)).toContain("81.0 MB for the local-model engine");
  truncateSync(join(app.path, own), 81_000_000);
  expect(() => checkSize(app.path)).toThrow("The limit is 80.0 MB");
});

test("the chats of someone who used the last build are not shipped, and outlast a build that fails", async () => {
  using release = tempFolder({ "app/.agent_state/chats": "mine", "app/.env": "KEY=1", "app/tiller-app": "" });
  const unpacked = join(release.path, "app");
  const building = withUserDataAside(unpacked, async () => {
    expect(readdirSync(unpacked)).toEqual(["tiller-app"]);
    rmSync(unpacked, { recursive: true });
    throw new Error("The disk is full.");
  });
  await expect(building).rejects.toThrow("The disk is full.");
  expect([release.read("app/.agent_state/chats"), release.read("app/.env")]).toEqual(["mine", "KEY=1"]);
  expect(readdirSync(release.path)).toEqual(["app"]);
});

test.skipIf(process.platform === "win32").for([
  ["Linux", "bin/tiller", "tiller-app", "resources/app"],
  ["macOS", "Contents/Resources/bin/tiller", "Contents/MacOS/Tiller", "Contents/Resources/app"],
])("the command finds the app on %s through links, and passes its arguments on whole", ([, command, program, app]) => {
  using site = tempFolder({
    [`my app/${program}`]: '#!/bin/sh\ncat "$1"; shift; printf "[%s]" "$ELECTRON_RUN_AS_NODE" "$@"; exit 3',
    [`my app/${app}/scripts/tiller.mjs`]: "found",
  });
  const at = (path) => join(site.path, path);
  cpSync(join(repoRoot, "scripts/package/launchers/tiller.sh"), at(`my app/${command}`));
  for (const file of [command, program]) chmodSync(at(`my app/${file}`), 0o755);
  mkdirSync(at("deep/links"), { recursive: true });
  symlinkSync(`../../my app/${command}`, at("deep/links/first"));
  symlinkSync("first", at("deep/links/tiller"));
  symlinkSync("deep/links", at("bin"));

  const result = spawnSync(at("bin/tiller"), ["a  b", "", "$HOME *"], { encoding: "utf8" });
  expect(result).toMatchObject({ stdout: "found[1][a  b][][$HOME *]", status: 3 });
});
