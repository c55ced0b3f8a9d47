import type { ChildProcessByStdio } from "node:child_process";
import { mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { innerEnvironment } from "../inner-environment.ts";
import { GO_BUILD_CACHES, READABLE_CACHES, WRITTEN_CACHES } from "../known-paths.ts";
import { entryAt, isWithin, trace } from "../real-paths.ts";
import { RunningCommands } from "../running-commands.ts";
import type { Fence, Launch, Overlay, SandboxSession } from "../sandbox.ts";
import { locate } from "../toolchains.ts";
import { UserFileSearch } from "../user-files.ts";
import { bubblewrapArguments } from "./arguments.ts";
import { passOnBuilds } from "./go-cache.ts";
import { planLayout } from "./layout.ts";
import { MountPoints } from "./mount-points.ts";
import { Namespaces, type Programs } from "./namespaces.ts";
import { PortBridge } from "./port-bridge.ts";

/** What this machine offers. */
export interface Machine extends Programs {
  readonly hasOverlays: boolean;
  readonly canForbidNamespaces: boolean;
  readonly rootSecrets: readonly string[];
}

interface Ready {
  readonly machine: Machine;
  readonly namespaces: Namespaces;
}

type Subject = Pick<Fence, "workspace" | "goCache">;
type OnExposed = (port: number, hostPort: number) => void;

export class BubblewrapSession implements SandboxSession {
  readonly temp = trace("/var/tmp")?.path ?? "/var/tmp";
  readonly #folder: string;
  readonly #examine: (workspace: string) => Promise<Machine>;
  readonly #commands = new RunningCommands();
  readonly #mountPoints = new MountPoints();
  readonly #search = new UserFileSearch();
  readonly #watchers = new Set<{ onExposed: OnExposed }>();
  #ready: Promise<Ready> | undefined;
  #namespaces: Namespaces | undefined;
  #goLayers: string[] = [];
  #bridge: PortBridge | undefined;

  constructor(folder: string, examine: (workspace: string) => Promise<Machine>) {
    this.#folder = folder;
    this.#examine = examine;
  }

  async spawn(launch: Launch): Promise<ChildProcessByStdio<null, Readable, Readable>> {
    this.#commands.assertOpen();
    for (const name of ["home", "tmp"]) mkdirSync(join(this.#folder, name), { recursive: true, mode: 0o700 });
    const folder = realpathSync.native(this.#folder);
    this.#ready ??= this.#prepare(launch.env, launch.fence, folder).catch((error: unknown) => {
      this.#ready = undefined;
      throw error;
    });
    const { machine, namespaces } = await this.#ready;
    // A server that has just said it is ready must be reachable from the other network too.
    await this.#bridge?.update();
    this.#commands.assertOpen();

    const { network } = launch.fence;
    const { rootSecrets } = machine;
    const files = this.#search.find(launch.env, launch.fence.workspace, folder);
    const { mounts, home, temp } = planLayout(launch, { folder, overlays: namespaces.overlays, files, rootSecrets });
    const args = bubblewrapArguments(launch, mounts, machine.canForbidNamespaces);
    this.#mountPoints.prepare(mounts);
    const argv = [...namespaces.enter(network ? "host" : "chat"), machine.bwrap, ...args];
    const child = await this.#commands.start({
      argv,
      cwd: "/",
      env: innerEnvironment(launch.env, home, temp),
      network,
    });
    child.once("exit", () => {
      // Removing a mount point would also take it from a command that still uses it.
      if (this.#commands.size === 0) this.#mountPoints.removeLent();
    });
    return child;
  }

  async overlay(subject: Subject, env: NodeJS.ProcessEnv): Promise<Overlay | undefined> {
    const { workspace } = subject;
    const folder = realpathSync.native(this.#folder);
    const owner = entryAt(workspace);
    // The kernel cannot copy a file into the layer if its owner or group has no id in the sandbox.
    if (owner?.uid !== process.geteuid?.() || owner?.gid !== process.getegid?.()) return undefined;
    if (isWithin(folder, workspace) || !(await this.#examine(workspace)).hasOverlays) return undefined;
    const layer = join(folder, "workspace");
    const ready = await this.#prepare(env, subject, folder, layer).catch(() => undefined);
    if (!ready) return undefined;
    this.#ready = Promise.resolve(ready);
    return { view: ready.namespaces.view, changes: join(layer, "changes") };
  }

  async passOnBuilds(goCache: string): Promise<void> {
    for (const merged of this.#goLayers) await passOnBuilds(join(merged, "..", "changes"), goCache);
  }

  exposePorts(onExposed: OnExposed): () => void {
    const watcher = { onExposed };
    this.#watchers.add(watcher);
    this.#bridge ??= new PortBridge({
      namespaces: () => this.#namespaces,
      pids: (network) => this.#commands.pids(network),
      onExposed: (port, hostPort) => {
        for (const each of this.#watchers) each.onExposed(port, hostPort);
      },
    });
    return () => {
      if (!this.#watchers.delete(watcher) || this.#watchers.size > 0) return;
      this.#bridge?.close();
      this.#bridge = undefined;
    };
  }

  hasTempFile(path: string): boolean {
    const [, name] = /^(?:\/var)?\/tmp\/(.+)/s.exec(path) ?? [];
    const stats = name === undefined ? undefined : entryAt(join(this.#folder, "tmp", name));
    // Folders and empty files may be no more than mount points.
    return stats?.isFile() === true && stats.size > 0;
  }

  async close(): Promise<void> {
    this.#bridge?.close();
    await this.#commands.close();
    const ready = await this.#ready?.catch(() => undefined);
    await ready?.namespaces.close();
  }

  async #prepare(
    env: NodeJS.ProcessEnv,
    { workspace, goCache }: Subject,
    folder: string,
    layer?: string,
  ): Promise<Ready> {
    const machine = await this.#examine(workspace);
    const caches = machine.hasOverlays ? locate([...READABLE_CACHES, ...WRITTEN_CACHES], env, workspace) : [];
    const folders = caches.filter(({ stats }) => stats.isDirectory()).map(({ path }) => path);
    const ofGo = locate(GO_BUILD_CACHES, env, workspace).map(({ path }) => path);
    const layered = new Map(folders.map((path) => [path, goCache && ofGo.includes(path) ? [goCache] : []]));
    this.#namespaces = await Namespaces.open(machine, layered, folder, layer ? { path: workspace, layer } : undefined);
    this.#goLayers = ofGo.flatMap((path) => this.#namespaces?.overlays.get(path) ?? []);
    return { machine, namespaces: this.#namespaces };
  }
}
