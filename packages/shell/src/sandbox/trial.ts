import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { entryAt } from "./real-paths.ts";
import type { Launch, SandboxSession } from "./sandbox.ts";

const TIMEOUT_MS = 20_000;

function trialCommand(env: NodeJS.ProcessEnv): Pick<Launch, "program" | "args"> {
  if (process.platform !== "win32") return { program: "/bin/sh", args: ["-c", "true > locked/file; true > written"] };
  const program = join(env.SystemRoot ?? "C:\\Windows", "System32", "cmd.exe");
  return { program, args: ["/d", "/s", "/c", "echo x> locked\\file & echo x> written"] };
}

/** Runs a command that tries one allowed and one forbidden write. Throws unless just the first happens. */
export async function runTrial(open: (folder: string) => SandboxSession, env: NodeJS.ProcessEnv): Promise<void> {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), "tiller-probe-")));
  const workspace = join(root, "workspace");
  const locked = join(workspace, "locked");
  mkdirSync(locked, { recursive: true });
  const session = open(join(root, "session"));
  try {
    const fence = { workspace, writable: true, readOnly: [locked], hidden: [], readable: [], network: false };
    // With no toolchains or caches to find, the trial is quick.
    const child = await session.spawn({ ...trialCommand(env), env: { HOME: root, PATH: "/usr/bin:/bin" }, fence });
    child.stdout.resume();
    const [errors] = await Promise.all([
      text(child.stderr),
      once(child, "close", { signal: AbortSignal.timeout(TIMEOUT_MS) }),
    ]);
    if (entryAt(join(locked, "file"))) throw new Error("A test command changed a folder that was read-only.");
    if (!entryAt(join(workspace, "written"))) throw new Error(errors.trim() || "A test command did not run.");
  } finally {
    await session.close();
    await rm(root, { recursive: true, force: true, maxRetries: 3 });
  }
}
