import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { spawn } from "@lydell/node-pty";
import { cleanEnv, repoRoot, startModel, tempFolder } from "@tiller/testkit";
import { execa } from "execa";
import { expect } from "vitest";

export const launcher = join(repoRoot, "scripts", "tiller.mjs");

/** The built command, in a temporary folder, with a scripted model. */
export async function setUp({ files = {}, model: script = [], modelOptions } = {}) {
  const folder = tempFolder(files);
  const home = tempFolder();
  const model = await startModel(script, modelOptions);
  const env = cleanEnv({
    TILLER_HOME: home.path,
    OPENAI_BASE_URL: model.baseUrl,
    OPENAI_MODEL: "test",
    NO_COLOR: "1",
    FORCE_COLOR: undefined,
  });
  return {
    folder,
    home,
    model,
    env,
    tiller: (args, extra = {}, cwd = folder.path) =>
      execa(process.execPath, [launcher, ...args], {
        cwd,
        env: { ...env, ...extra },
        extendEnv: false,
        stdin: "ignore",
        reject: false,
      }),
    async [Symbol.asyncDispose]() {
      await model.close();
      folder[Symbol.dispose]();
      home[Symbol.dispose]();
    },
  };
}

/** The built command, with this on its stdin. */
export const piped = (cli, args, input, env = {}) =>
  execa(process.execPath, [launcher, ...args], {
    cwd: cli.folder.path,
    env: { ...cli.env, ...env },
    extendEnv: false,
    input,
    reject: false,
  });

export const eventsOf = (stdout) => stdout.split("\n").map((line) => JSON.parse(line));

export function runAtTerminal(cli, args = ["run", "--task", "Go"]) {
  const terminal = spawn(process.execPath, [launcher, ...args], {
    cwd: cli.folder.path,
    env: cli.env,
    cols: 120,
  });
  let screen = "";
  terminal.onData((text) => {
    screen += text;
  });
  return {
    exited: new Promise((resolve) => terminal.onExit(resolve)),
    async answer(shown, typed) {
      await expect.poll(() => stripVTControlCharacters(screen)).toMatch(shown);
      screen = "";
      terminal.write(typed);
    },
  };
}
