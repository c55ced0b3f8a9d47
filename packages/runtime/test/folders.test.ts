import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@tiller/testkit";
import { Boundary } from "@tiller/workspace";
import { expect, test } from "vitest";
import { rememberDataFolder } from "../src/settings/data-choice.ts";
import { findFile, findFolders } from "../src/settings/folders.ts";
import { findInstallation } from "../src/settings/installation.ts";
import { appFilesOf } from "../src/workspaces/app-files.ts";

const PORTABLE = JSON.stringify({ version: "1.0.0", portable: true });

function machine(builtIn, files = {}) {
  const top = tempFolder({ [`${builtIn}/package.json`]: PORTABLE, ...files });
  const at = (path) => join(top.path, path);
  const env = { HOME: at("home"), XDG_DATA_HOME: at("home/data"), LOCALAPPDATA: at("home/data") };
  return { at, env, builtIn: at(builtIn), [Symbol.dispose]: top[Symbol.dispose] };
}

test("data lies beside the executable, and files come from there, then the app's folder, then the built-in copies", () => {
  const names = [".agent_state/a", "a", "b", "resources/app/b", "resources/app/c"];
  using m = machine("stick/resources/app", Object.fromEntries(names.map((name) => [`stick/${name}`, ""])));
  const folders = findFolders(m.env, m.builtIn);
  expect(folders).toEqual({ data: m.at("stick/.agent_state"), app: m.at("stick"), builtIn: m.builtIn });
  expect(["a", "b", "c"].map((name) => findFile(folders, name))).toEqual(
    [".agent_state/a", "b", "resources/app/c"].map((name) => m.at(`stick/${name}`)),
  );
  expect(findFolders({ ...m.env, TILLER_HOME: m.at("own") }, m.builtIn).data).toBe(m.at("own"));
  writeFileSync(join(m.builtIn, "package.json"), "{}");
  expect(findFolders(m.env, m.builtIn).app).toBe(m.builtIn);
});

test("a launcher's variables count only for the copy that it unpacked", () => {
  using m = machine("temp/unpacked/resources/app", { "temp/other/AppRun": "" });
  const homeWith = (env) => findInstallation(env, m.builtIn).home;
  const [own, stick] = [m.at("temp/unpacked"), m.at("stick")];
  const image = { APPIMAGE: m.at("stick/Tiller.AppImage") };
  expect(homeWith({ ...image, APPDIR: own })).toBe(stick);
  for (const APPDIR of [m.at("temp/other"), m.at("temp"), undefined]) expect(homeWith({ ...image, APPDIR })).toBe(own);

  const exe = { PORTABLE_EXECUTABLE_FILE: m.at("stick/t.exe"), PORTABLE_EXECUTABLE_APP_FILENAME: "Tiller" };
  expect(homeWith({ ...exe, TMP: m.at("temp") })).toBe(stick);
  expect(homeWith({ ...exe, TMP: m.at("temp/other") })).toBe(own);
  expect(homeWith({ ...exe, TMP: m.at("temp"), PORTABLE_EXECUTABLE_APP_FILENAME: "Editor" })).toBe(own);
});

test("a macOS app is traced back through translocation, and is not portable in Applications", () => {
  using m = machine("T/AppTranslocation/A1/d/Tiller.app/Contents/Resources/app");
  const homeFrom = (source) =>
    findInstallation(m.env, m.builtIn, () => {
      const own = `${m.at(source)} on ${m.at("T/AppTranslocation/A1")} (nullfs, local, read-only)`;
      return `/dev/disk3 on / (apfs, local)\n${own}\n`;
    }).home;
  expect(homeFrom("apps on stick/Tiller.app")).toBe(m.at("apps on stick"));
  expect(homeFrom("home/Applications/Tiller.app")).toBeUndefined();
});

// On macOS the choice would be written to the real user's folder.
test.skipIf(process.platform === "darwin")("a chosen data folder holds until the app's own can be written", () => {
  using m = machine("app/resources/app", { "app/.agent_state": "a file, so nothing can be saved in it" });
  const data = () => findFolders(m.env, m.builtIn).data;
  rememberDataFolder(m.env, m.at("app"), m.at("chosen"));
  expect(data()).toBe(m.at("chosen"));
  rmSync(m.at("app/.agent_state"));
  expect(data()).toBe(m.at("chosen"));
  mkdirSync(m.at("app/.agent_state"));
  expect(data()).toBe(m.at("app/.agent_state"));
});

test("a workspace around the executable can be written, but not the program, its settings or its data", () => {
  const program = ["Tiller.exe", "tiller-app", "bin/tiller", "locales/en.pak", "resources/app/dist/cli.js"];
  using m = machine("app/resources/app", Object.fromEntries(program.map((name) => [`app/${name}`, ""])));
  const folders = findFolders(m.env, m.builtIn);
  const { paths, globs } = appFilesOf(folders, m.env);
  const options = { dataPaths: [folders.data], appFiles: paths, protectedGlobs: globs, env: m.env };
  const boundary = new Boundary({ root: folders.app, ...options });
  const zoneOf = (path) => boundary.locate(path, "write").zone;
  for (const path of [...program, "version.dll", ".env", "mcp.json", "prompts/base.md", ".agent_state/config.json"])
    expect(zoneOf(path), path).toBe("forbidden");
  for (const path of ["notes.txt", "package.json", "scripts/a.sh", "shop/.env", "shop/bin/shop.dll"])
    expect(zoneOf(path), path).toBe("workspace");
});
