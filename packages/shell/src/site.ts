import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Command, OnText } from "./command.ts";
import type { Launcher } from "./launcher.ts";
import { type DirectCommand, ProgramNotFound } from "./programs/direct.ts";
import { removeFolder } from "./runtime-folder.ts";
import type { Fence, Overlay, Sandbox, SandboxSession } from "./sandbox/sandbox.ts";

interface SiteRequest extends DirectCommand {
  /** Holds unless the site is on the host. */
  readonly fence: Fence;
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
  readonly onText: OnText;
}

const NOT_FOUND = 127;

/** A throw-away folder, with a sandbox session that no chat shares: its own temp folder, home and loopback. */
export class Site {
  readonly folder: string;
  /** The temp folder, for this process and for commands. */
  readonly temp: { readonly outside: string; readonly inside: string };
  readonly #goCache: string;
  readonly #launcher: Launcher;
  readonly #session: SandboxSession | undefined;
  readonly #running = new Set<Promise<Command>>();
  readonly #onClosed: () => void;
  #closed: Promise<void> | undefined;

  /** With no `sandbox`, commands run on the host. */
  constructor(
    launcher: Launcher,
    { folder, goCache }: { folder: string; goCache: string },
    sandbox: Sandbox | undefined,
    onClosed: () => void,
  ) {
    const outside = join(folder, "s", "tmp");
    for (const path of [outside, goCache]) mkdirSync(path, { recursive: true, mode: 0o700 });
    this.folder = folder;
    this.#goCache = goCache;
    this.#launcher = launcher;
    this.#session = sandbox?.open(join(folder, "s"));
    this.#onClosed = onClosed;
    this.temp = { outside, inside: this.#session?.temp ?? outside };
  }

  /** As `SandboxSession.overlay`. */
  async overlay(workspace: string): Promise<Overlay | undefined> {
    return this.#session?.overlay?.(
      { workspace, goCache: this.#goCache },
      (await this.#launcher.environments()).sandbox,
    );
  }

  async run({ timeoutMs, signal, onText, ...request }: SiteRequest): Promise<{ exitCode: number; timedOut: boolean }> {
    signal.throwIfAborted();
    if (this.#closed) throw new Error("The copy has been removed.");
    const session = this.#session;
    const fence = session && { ...request.fence, goCache: this.#goCache };
    const starting = this.#launcher.start({ ...request, fence }, async () => session as SandboxSession, onText);
    this.#running.add(starting);
    try {
      const { exitCode, timedOut } = await (await starting).finish(timeoutMs, signal);
      await session?.passOnBuilds?.(this.#goCache);
      signal.throwIfAborted();
      return { exitCode, timedOut };
    } catch (error) {
      if (!(error instanceof ProgramNotFound)) throw error;
      onText(`${error.message}\n`, "stderr");
      return { exitCode: NOT_FOUND, timedOut: false };
    } finally {
      this.#running.delete(starting);
    }
  }

  /** Ends its commands and removes its files. */
  close(): Promise<void> {
    this.#closed ??= Promise.allSettled([...this.#running].map(async (starting) => (await starting).stop()))
      .then(() => this.#session?.close())
      .finally(() => removeFolder(this.folder))
      .finally(this.#onClosed);
    return this.#closed;
  }
}
