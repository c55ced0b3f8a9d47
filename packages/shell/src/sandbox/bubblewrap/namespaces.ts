import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readlinkSync } from "node:fs";
import { chmod, type FileHandle, open } from "node:fs/promises";
import { join } from "node:path";

export interface Programs {
  readonly bwrap: string;
  readonly nsenter: string;
}

const KINDS = ["user", "mnt", "net"];
const TIMEOUT_MS = 10_000;
// The id is the one in /proc, which differs from $$ when /proc belongs to an outer PID namespace.
const REPORT_AND_WAIT = 'read -r pid rest < /proc/self/stat; echo "$pid"; read -r rest';

/** Has bubblewrap make the namespaces, and opens them, and then `folders` as seen in them. They last while they are open, with no process in them. */
function create(bwrap: string, mounts: readonly string[], folders: readonly string[] = []): Promise<FileHandle[]> {
  const args = ["--unshare-user", "--unshare-net", "--die-with-parent", "--dev-bind", "/", "/", ...mounts];
  const child = spawn(bwrap, [...args, "/bin/sh", "-c", REPORT_AND_WAIT], { cwd: "/", env: {} });
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    errors += text;
  });
  return new Promise<string>((resolve, reject) => {
    setTimeout(() => reject(new Error("bubblewrap did not answer.")), TIMEOUT_MS).unref();
    child.stdout.once("data", (pid: Buffer) => resolve(String(pid).trim()));
    child.on("error", reject);
    child.on("close", (code) => reject(new Error(errors.trim() || `bubblewrap exited with status ${code}.`)));
  })
    .then((pid) => {
      const entries = [...KINDS.map((kind) => `ns/${kind}`), ...folders.map((folder) => `root${folder}`)];
      return Promise.all(entries.map((entry) => open(`/proc/${pid}/${entry}`)));
    })
    .finally(() => {
      child.stdin.destroy();
      child.kill("SIGKILL");
    });
}

function layerOver(lowers: readonly string[], layer: string, target: string = join(layer, "merged")): string[] {
  for (const name of ["changes", "work", "merged"]) mkdirSync(join(layer, name), { recursive: true });
  return [
    ...lowers.flatMap((lower) => ["--overlay-src", lower]),
    "--overlay",
    join(layer, "changes"),
    join(layer, "work"),
    target,
  ];
}

/**
 * What a chat's commands share: a loopback network, and a private layer over each of the user's package caches.
 * The layers are mounted once, here, because two mounts of one layer would corrupt it.
 */
export class Namespaces {
  /** For each cache, the folder in which it shows with its layer. */
  readonly overlays: ReadonlyMap<string, string>;
  readonly #nsenter: string;
  readonly #handles: readonly FileHandle[];

  /**
   * `caches` gives for each the folders that show in it too.
   * With `covered`, that folder gets a layer as well, at its own path, or this rejects.
   */
  static async open(
    { bwrap, nsenter }: Programs,
    caches: ReadonlyMap<string, readonly string[]>,
    folder: string,
    covered?: { path: string; layer: string },
  ): Promise<Namespaces> {
    const overlays = new Map<string, string>();
    const mounts = [...caches].flatMap(([cache, more]) => {
      const layer = join(folder, "caches", createHash("sha256").update(cache).digest("hex").slice(0, 16));
      overlays.set(cache, join(layer, "merged"));
      return layerOver([cache, ...more], layer);
    });
    const [cover, opened] = covered
      ? [layerOver([covered.path], covered.layer, covered.path), [covered.path]]
      : [[], []];
    // An old kernel, or the file system under the data folder, may refuse overlays.
    const layered = mounts.length
      ? await create(bwrap, [...mounts, ...cover], opened).catch(() => undefined)
      : undefined;
    return new Namespaces(nsenter, layered ?? (await create(bwrap, cover, opened)), layered ? overlays : new Map());
  }

  private constructor(nsenter: string, handles: readonly FileHandle[], overlays: ReadonlyMap<string, string>) {
    this.#nsenter = nsenter;
    this.#handles = handles;
    this.overlays = overlays;
  }

  /** As `/proc/PID/ns/net` names it. */
  get networkId(): string {
    return readlinkSync(this.#paths()[2] ?? "");
  }

  /** The covered folder with its layer, for this process. */
  get view(): string {
    return `${this.#paths()[KINDS.length]}/`;
  }

  /** The start of a command line that runs a program in these namespaces. */
  enter(network: "chat" | "host"): string[] {
    const [user, mount, net] = this.#paths();
    const chosen = [`--user=${user}`, `--mount=${mount}`, ...(network === "chat" ? [`--net=${net}`] : [])];
    return [this.#nsenter, "--preserve-credentials", ...chosen, "--"];
  }

  async close(): Promise<void> {
    await Promise.all(this.#handles.map((handle) => handle.close()));
    // The kernel leaves a folder without permissions, which would keep its owner from deleting the chat's files.
    const leftovers = [...this.overlays.values()].map((merged) => join(merged, "..", "work", "work"));
    await Promise.allSettled(leftovers.map((path) => chmod(path, 0o700)));
  }

  #paths(): string[] {
    const self = readlinkSync("/proc/self");
    return this.#handles.map(({ fd }) => `/proc/${self}/fd/${fd}`);
  }
}
