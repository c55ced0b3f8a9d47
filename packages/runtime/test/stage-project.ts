import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { createStreamMask } from "@tiller/diagnostics";
import { Shell } from "@tiller/shell";
import { UndoStore } from "@tiller/store/undo";
import { cleanEnv, needs, tempFolder } from "@tiller/testkit";
import { workOf } from "@tiller/verify/stage";
import { Boundary } from "@tiller/workspace";
import { Ledger } from "@tiller/workspace/ledger";

export const { signal } = new AbortController();

export function run(stage, command, { timeoutMs = 40_000, signal: stop = signal, onOutput = () => {}, ...rest } = {}) {
  return stage.run({ command, cwd: ".", ...rest }, { timeoutMs, signal: stop, onOutput });
}

/** A workspace with a real ledger and shell. `way` is how its stages are made: "overlay", "copy" or "host". */
export function openProject(way, files = {}, { maxFiles = 100_000, env: extra = {} } = {}) {
  const [folder, data] = [tempFolder(files), tempFolder()];
  const root = folder.path;
  const env = cleanEnv(extra);
  const sessions = join(data.path, "sessions");
  const mask = () => createStreamMask([], { keysOnly: true });
  const shell = new Shell({ env, sandbox: "auto", folder: sessions, withheld: [], maxJobs: 1, mask });
  // As on a system whose sandbox has no overlays.
  const plainShell = { openSite: async (...args) => Object.assign(await shell.openSite(...args), { overlay() {} }) };
  const store = new UndoStore(join(data.path, "undo"), () => []);
  const fail = (error) => {
    throw error;
  };
  const ledger = new Ledger({
    root,
    store: store.forWorkspace(root),
    closed: new Set(),
    limits: { maxFileBytes: 2_000_000, maxFiles, maxTotalBytes: 1e9 },
    onRecorded() {},
    onRestored() {},
    onError: fail,
    onUnrecorded: (_owner, error) => fail(error),
  });
  const origin = {
    ledger,
    chatId: "chat",
    shell: way === "copy" ? plainShell : shell,
    host: way === "host",
    boundary: new Boundary({ root, dataPaths: [data.path], appFiles: [], protectedGlobs: [], env }),
    closed: [data.path],
    digests: new Map(),
  };
  const sh = (script) => execFileSync("sh", ["-ec", script], { cwd: root, env, encoding: "utf8", stdio: "pipe" });
  return {
    root,
    folder,
    data,
    sessions,
    ledger,
    sh,
    /** Runs a script as a command of this turn. */
    turn: (turnId, script) =>
      ledger.track({ chatId: "chat", turnId }, { paths: [], anywhere: true }, signal, async () => sh(script)),
    work: (...turnIds) => workOf({ ...origin, turnIds }),
    async needsWay(skip) {
      if (way !== "host") needs((await shell.sandboxStatus()).works, "a working sandbox", skip);
      if (way !== "overlay") return;
      const site = await shell.openSite(root, { host: false });
      const overlay = await site.overlay(root).finally(() => site.close());
      if (!overlay) skip("needs bubblewrap 0.11, and a file system that can hold an overlay");
    },
    async [Symbol.asyncDispose]() {
      await shell.close();
      await ledger.close();
      store.close();
      folder[Symbol.dispose]();
      data[Symbol.dispose]();
    },
  };
}
