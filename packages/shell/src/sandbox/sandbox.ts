import type { ChildProcessByStdio } from "node:child_process";
import type { Readable } from "node:stream";
import type { SandboxStatus } from "@tiller/protocol";

/** What one command may reach, beyond the system and its toolchains. Every path is absolute and real. */
export interface Fence {
  readonly workspace: string;
  /** False for a read-only command, so that a wrong classification still changes nothing. */
  readonly writable: boolean;
  /** Existing paths that stay read-only: protected paths, and files that later run on the host. */
  readonly readOnly: readonly string[];
  /** Existing paths that are not there: secret files and Tiller's data. The workspace may lie inside one. */
  readonly hidden: readonly string[];
  /** Paths outside the workspace that this command was allowed to read. `hidden` still holds inside them. */
  readonly readable: readonly string[];
  readonly network: boolean;
  /** Set if `workspace` is a copy of this folder. A git directory that lies outside it can then only be read. */
  readonly original?: string;
  /** Holds what Go builds. It outlives the session, since filling it is slow. */
  readonly goCache?: string;
}

export interface Launch {
  readonly program: string;
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly fence: Fence;
  /** For Windows, where no shell changes folder first. */
  readonly cwd?: string;
}

export interface Overlay {
  /** A path through which this process sees and changes the folder as commands do. */
  readonly view: string;
  /** Holds an entry for each path that has been written, made or removed. */
  readonly changes: string;
}

/** One chat's sandbox. Its commands share a temp folder, package caches and a loopback network. */
export interface SandboxSession {
  /**
   * Starts the program in the workspace with no input. On POSIX the child leads a process group, and
   * killing that group ends everything that the command started.
   */
  spawn(launch: Launch): Promise<ChildProcessByStdio<null, Readable, Readable>>;
  /** Until the returned function is called, the user's browser can reach the ports that commands listen on. */
  exposePorts(onExposed: (port: number, hostPort: number) => void): () => void;
  /** Where `/tmp` is the chat's own: whether one of its commands left a file at this path there. */
  hasTempFile?(path: string): boolean;
  /** Before the first command: keeps all writes to the workspace apart from it. Undefined if that cannot be done here. */
  overlay?(fence: Pick<Fence, "workspace" | "goCache">, env: NodeJS.ProcessEnv): Promise<Overlay | undefined>;
  /** Between commands: adds to `goCache` what they have built in a layer over the user's own cache. */
  passOnBuilds?(goCache: string): Promise<void>;
  /** Where commands see `tmp` of the session's folder, if not at its own path. */
  readonly temp?: string;
  close(): Promise<void>;
}

export type Probe = Omit<SandboxStatus, "setting">;

export interface Sandbox {
  /** Really runs a command inside. No helper program is taken from `workspace`. */
  probe(workspace?: string): Promise<Probe>;
  /** `folder` is the session's own, for its temp files and caches. It lies in Tiller's data folder. */
  open(folder: string): SandboxSession;
}
