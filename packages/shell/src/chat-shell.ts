import { mkdirSync, realpathSync } from "node:fs";
import type { SandboxStatus } from "@tiller/protocol";
import type { Analysis, Dialect } from "./classify/analysis.ts";
import type { Command, Outcome } from "./command.ts";
import { Jobs } from "./jobs/jobs.ts";
import type { Launcher, LaunchRequest } from "./launcher.ts";
import { Capture, type Excerpt } from "./output/capture.ts";
import { findOnPath } from "./programs/find-program.ts";
import { type RuntimeFolder, removeFolder } from "./runtime-folder.ts";
import type { Sandbox, SandboxSession } from "./sandbox/sandbox.ts";

export interface RunRequest extends LaunchRequest {
  readonly timeoutMs: number;
  readonly maxOutputChars: number;
  readonly signal: AbortSignal;
  onOutput(text: string): void;
}

export interface RunResult extends Outcome {
  readonly timedOut: boolean;
  readonly output: Excerpt;
}

/** What the chats of a runtime share. */
interface Shared {
  readonly launcher: Launcher;
  readonly folder: RuntimeFolder;
  maxJobs(): number;
  analyse(command: string): Promise<Analysis>;
  sandbox(): Promise<Sandbox>;
  sandboxStatus(workspace?: string): Promise<SandboxStatus>;
}

/** One chat's commands and jobs, and the sandbox session that they share. */
export class ChatShell {
  readonly jobs: Jobs;
  readonly #shared: Shared;
  #session: Promise<SandboxSession> | undefined;
  /** Holds the sandbox's own home and temp folders. */
  #sessionFolder: string | undefined;

  constructor(shared: Shared) {
    this.#shared = shared;
    this.jobs = new Jobs({
      maxJobs: shared.maxJobs,
      launch: (request, onText) => this.#launch(request, onText),
      capture: (maxChars) => this.#capture(maxChars),
      session: () => this.#openSession(),
    });
  }

  get dialect(): Dialect {
    return this.#shared.launcher.program.dialect;
  }

  analyse(command: string): Promise<Analysis> {
    return this.#shared.analyse(command);
  }

  sandboxStatus(workspace?: string): Promise<SandboxStatus> {
    return this.#shared.sandboxStatus(workspace);
  }

  /** The real path of what an inspection on the host would run. A relative path is never found. */
  async findProgram(name: string): Promise<string | undefined> {
    const { inspection } = await this.#shared.launcher.environments();
    const path = findOnPath(name, inspection, this.dialect === "powershell" ? [".ps1"] : []);
    try {
      return path && realpathSync.native(path);
    } catch {
      return undefined;
    }
  }

  /** Whether a sandboxed command of this chat left a file at this path in its own `/tmp`. */
  async hasTempFile(path: string): Promise<boolean> {
    return (await this.#session)?.hasTempFile?.(path) ?? false;
  }

  /** Whether the process belongs to one of this chat's jobs. */
  async owns(pid: number): Promise<boolean> {
    for (const job of this.jobs.list()) if (await job.has(pid)) return true;
    return false;
  }

  /** Rejects only if the command could not start. */
  async run(request: RunRequest): Promise<RunResult> {
    const { timeoutMs, signal } = request;
    signal.throwIfAborted();
    const capture = this.#capture(request.maxOutputChars);
    const command = await this.#launch(request, (text) => {
      capture.add(text);
      request.onOutput(text);
    });
    return { ...(await command.finish(timeoutMs, signal)), output: capture.take() };
  }

  /** For `Shell`, once all commands have ended. */
  async close(): Promise<void> {
    this.jobs.discard();
    await (await this.#session)?.close();
    if (this.#sessionFolder) await removeFolder(this.#sessionFolder);
  }

  #capture(maxChars: number): Capture {
    return new Capture(maxChars, () => this.#shared.folder.newPath());
  }

  #launch(request: LaunchRequest, onText: (text: string) => void): Promise<Command> {
    return this.#shared.launcher.start(request, () => this.#openSession(), onText);
  }

  #openSession(): Promise<SandboxSession> {
    this.#shared.launcher.assertOpen();
    this.#session ??= this.#shared
      .sandbox()
      .then((sandbox) => {
        const folder = this.#shared.folder.newPath();
        this.#sessionFolder = folder;
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        return sandbox.open(folder);
      })
      .catch((error: unknown) => {
        this.#session = undefined;
        throw error;
      });
    return this.#session;
  }
}
