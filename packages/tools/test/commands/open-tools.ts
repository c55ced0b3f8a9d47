import { hash } from "node:crypto";
import { readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { Shell } from "@tiller/shell";
import { cleanEnv, tempFolder } from "@tiller/testkit";
import { Boundary, Workspace } from "@tiller/workspace";
import { readOutput, runJob, shell as shellTool } from "../../src/commands/index.ts";
import { createToolbox } from "../../src/toolbox.ts";
import { untracked } from "../untracked.ts";

function blobsIn(folder) {
  return {
    async adopt(path) {
      const name = hash("sha256", readFileSync(path));
      renameSync(path, join(folder, name));
      return name;
    },
    locate: (id) =>
      readdirSync(folder)
        .filter((name) => name.startsWith(id))
        .map((name) => join(folder, name))[0],
  };
}

/** The command tools over a real shell, with every call allowed. */
export function openTools({ files = {}, sandbox = "off", maxOutputChars = 1000 } = {}) {
  const folder = tempFolder(files);
  const data = tempFolder();
  const env = cleanEnv({ TERM: "xterm" });
  const mask = () => ({ push: (text) => text, end: () => "" });
  const shell = new Shell({ env, sandbox, folder: join(data.path, "run"), withheld: [], maxJobs: 2, mask });
  const options = { root: folder.path, dataPaths: [data.path], appFiles: [], protectedGlobs: [], env };
  const toolboxOf = (chatId) =>
    createToolbox([shellTool, runJob, readOutput], {
      workspace: new Workspace({ boundary: new Boundary(options), maxFileBytes: 1e6 }),
      shell: shell.forChat(chatId),
      blobs: blobsIn(data.path),
      tracking: untracked,
      limits: { maxOutputChars, maxSearchChars: 1000, shellTimeoutSeconds: 40 },
    });
  const notices = [];
  return {
    folder,
    data,
    shell,
    notices,
    specs: toolboxOf("chat").specs,
    async call(tool, input, { chatId = "chat", signal = new AbortController().signal, onOutput = () => {} } = {}) {
      const prepared = await toolboxOf(chatId).prepare({ id: "call", tool, arguments: JSON.stringify(input) });
      if (!prepared.run) return prepared;
      const result = await prepared.run({ signal, onOutput, notify: (text) => notices.push(text) });
      return { ...result, effects: prepared.effects };
    },
    async [Symbol.asyncDispose]() {
      await shell.close();
      folder[Symbol.dispose]();
      data[Symbol.dispose]();
    },
  };
}
