import type { SandboxStatus } from "@tiller/protocol";
import { ChatShell } from "./chat-shell.ts";
import type { Analysis } from "./classify/analysis.ts";
import { Launcher, type LauncherOptions } from "./launcher.ts";
import { findOutside, type HostProgram } from "./programs/host-program.ts";
import { type InteractiveShell, interactiveShell } from "./programs/interactive.ts";
import { type ServerCommand, type ServerProcess, startServer } from "./programs/server.ts";
import { describeShell, findShell } from "./programs/shell-program.ts";
import { RuntimeFolder } from "./runtime-folder.ts";
import type { Sandbox } from "./sandbox/sandbox.ts";
import { Site } from "./site.ts";

export interface ShellOptions extends LauncherOptions {
  readonly sandbox: SandboxStatus["setting"];
  /** In the data folder, for sandbox sessions and spooled output. */
  readonly folder: string;
  /** For each chat. */
  readonly maxJobs: number;
  /** The path of a shell to use in place of the system's. */
  readonly program?: string;
}

const SWITCHED_OFF: SandboxStatus = {
  setting: "off",
  backend: process.platform === "linux" ? "bubblewrap" : "sandbox-runtime",
  works: false,
  problem: "The sandbox is switched off.",
  fixes: [{ text: "Switch it on in Settings, or set SANDBOX to auto." }],
};

/** Runs the commands of one runtime. It starts and loads nothing until a command needs it. */
export class Shell {
  readonly #options: ShellOptions;
  readonly #launcher: Launcher;
  readonly #folder: RuntimeFolder;
  readonly #chats = new Map<string, ChatShell>();
  readonly #sites = new Set<Site>();
  readonly #goCaches = new Map<string, string>();
  #classifier: Promise<(command: string) => Promise<Analysis>> | undefined;
  #sandbox: Promise<Sandbox> | undefined;
  #status: Promise<SandboxStatus> | undefined;
  #closed: Promise<void> | undefined;

  constructor(options: ShellOptions) {
    this.#options = options;
    this.#launcher = new Launcher(describeShell(options.program ?? findShell(options.env)), options);
    this.#folder = new RuntimeFolder(options.folder);
    void this.#folder.removeAbandoned();
  }

  get name(): string {
    return this.#launcher.program.name;
  }

  /** Probed once, unless `again`. The probe takes no program from `workspace`. */
  sandboxStatus(again = false, workspace?: string): Promise<SandboxStatus> {
    const setting = this.#options.sandbox;
    if (setting === "off") return Promise.resolve(SWITCHED_OFF);
    if (again) this.#status = undefined;
    this.#status ??= this.#loadSandbox().then(async (sandbox) => ({ setting, ...(await sandbox.probe(workspace)) }));
    // The setting may have changed since the probe.
    return this.#status.then((status) => ({ ...status, setting }));
  }

  forChat(chatId: string): ChatShell {
    const chat =
      this.#chats.get(chatId) ??
      new ChatShell({
        launcher: this.#launcher,
        folder: this.#folder,
        maxJobs: () => this.#options.maxJobs,
        analyse: (command) => this.#analyse(command),
        sandbox: () => this.#loadSandbox(),
        sandboxStatus: (workspace) => this.sandboxStatus(false, workspace),
      });
    this.#chats.set(chatId, chat);
    return chat;
  }

  /** Ends a chat's jobs and its sandbox session, and removes their files. */
  async endChat(chatId: string): Promise<void> {
    const chat = this.#chats.get(chatId);
    if (!chat) return;
    this.#chats.delete(chatId);
    await Promise.all(chat.jobs.list().map((job) => job.outcome ?? job.stop()));
    await chat.close();
  }

  async openSite(workspace: string, { host }: { host: boolean }): Promise<Site> {
    const sandbox = host ? undefined : await this.#loadSandbox();
    this.#launcher.assertOpen();
    const goCache = this.#goCaches.get(workspace) ?? this.#folder.newPath();
    this.#goCaches.set(workspace, goCache);
    const site: Site = new Site(this.#launcher, { folder: this.#folder.newPath(), goCache }, sandbox, () =>
      this.#sites.delete(site),
    );
    this.#sites.add(site);
    return site;
  }

  /** One of the user's own programs, for the runtime to run at their request. It never comes from `workspace`. */
  async hostProgram(name: string, workspace: string): Promise<HostProgram | undefined> {
    const { host, inspection } = await this.#launcher.environments();
    const path = findOutside(name, inspection, workspace);
    return path === undefined
      ? undefined
      : { path, host, inspection, supervise: () => this.#launcher.prepareTree(inspection) };
  }

  /** The login shell's variables, without our secrets. */
  async environment(): Promise<NodeJS.ProcessEnv> {
    return (await this.#launcher.environments()).host;
  }

  /** How to start the user's shell in a terminal. */
  async interactive(): Promise<InteractiveShell> {
    return interactiveShell((await this.#launcher.environments()).interactive);
  }

  /** A program that the user has configured, on the host. It ends with the runtime, however that ends. */
  async startServer(command: ServerCommand): Promise<ServerProcess> {
    const { inspection } = await this.#launcher.environments();
    return startServer(command, inspection, await this.#launcher.prepareTree(inspection));
  }

  /** Variables that make a program which the runtime starts by itself end with it. Node sees to that on Windows. */
  async markAsOurs(): Promise<NodeJS.ProcessEnv> {
    return process.platform === "win32" ? {} : (await this.#launcher.prepareTree({})).env;
  }

  /** Ends all commands and jobs, and removes their files. */
  close(): Promise<void> {
    this.#closed ??= this.#launcher
      .close()
      .then(() => Promise.allSettled([...this.#chats.values(), ...this.#sites].map((each) => each.close())))
      .then(() => this.#folder.remove());
    return this.#closed;
  }

  async #analyse(command: string): Promise<Analysis> {
    const { dialect } = this.#launcher.program;
    this.#classifier ??= import("./classify/classify.ts").then(({ createClassifier }) => createClassifier(dialect));
    return (await this.#classifier)(command);
  }

  #loadSandbox(): Promise<Sandbox> {
    this.#sandbox ??= Promise.all([import("./sandbox/create-sandbox.ts"), this.#launcher.environments()]).then(
      ([{ createSandbox }, { sandbox: env }]) => createSandbox({ env }),
    );
    return this.#sandbox;
  }
}
