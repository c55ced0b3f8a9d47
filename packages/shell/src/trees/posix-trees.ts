import { randomBytes } from "node:crypto";
import type { Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { listProcesses } from "./process-table.ts";
import type { Tree, TreeSeed, Trees } from "./trees.ts";
import { ALL_ENDED, startWatchdog } from "./watchdog.ts";

const IS_LINUX = process.platform === "linux";

/** Between SIGTERM and SIGKILL: enough for git to remove its lock, or a server its socket. */
const GRACE_MS = 500;
const POLL_MS = 10;
const MAX_KILL_ROUNDS = 10;

/** Process ids cannot have come full circle in this time, so a young tree's ids all follow its leader's. */
const YOUNG_MS = 1000;

function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    // It has ended already, or belongs to another user.
    return false;
  }
}

/** A process group, and what left it: found by session, by parent, or by a mark in the environment. */
class PosixTree {
  readonly #leader: number;
  readonly #mark: string;
  readonly #born = performance.now();
  #ending: Promise<boolean> | undefined;

  constructor(leader: number, mark: string) {
    this.#leader = leader;
    this.#mark = mark;
  }

  /** `known` keeps hold of those whose parent has just been ended. */
  async members(known: ReadonlySet<number> = new Set()): Promise<Set<number>> {
    const leader = this.#leader;
    const rows = await listProcesses(this.#mark, performance.now() - this.#born < YOUNG_MS ? leader : undefined);
    const roots = rows.filter(
      (row) => row.isMarked || row.group === leader || row.session === leader || known.has(row.pid),
    );
    const members = new Set(roots.map(({ pid }) => pid));
    const children = Map.groupBy(rows, ({ parent }) => parent);
    for (const member of members) for (const { pid } of children.get(member) ?? []) members.add(pid);
    return members;
  }

  /** Says whether anything was running. */
  end(): Promise<boolean> {
    this.#ending ??= this.#end();
    return this.#ending;
  }

  async #end(): Promise<boolean> {
    let members = await this.members();
    const wasRunning = members.size > 0;
    for (const pid of members) send(pid, "SIGTERM");
    const deadline = performance.now() + GRACE_MS;
    while (members.size && performance.now() < deadline)
      members = await sleep(POLL_MS).then(() => this.members(members));

    send(-this.#leader, "SIGKILL");
    for (let round = 0; members.size && round < MAX_KILL_ROUNDS; round++) {
      for (const pid of members) send(pid, "SIGKILL");
      await sleep(POLL_MS);
      members = await this.members(members);
    }
    return wasRunning;
  }
}

export class PosixTrees implements Trees {
  // The name is this runtime's own, so a Tiller that runs inside a command keeps the outer mark too.
  readonly #markName = `TILLER_TREE_${randomBytes(6).toString("hex")}`;
  readonly #running = new Map<number, PosixTree>();
  #watchdog: Writable | undefined;
  #count = 0;

  async prepare(isSandboxed: boolean): Promise<TreeSeed> {
    this.#watchdog ??= startWatchdog(this.#markName);
    // The dot keeps "1" from matching "10".
    const value = `${++this.#count}.`;
    return {
      // A Linux sandbox needs the mark only for the watchdog, and it reuses its search for toolchains only while the
      // variables stay the same.
      env: { [this.#markName]: isSandboxed && IS_LINUX ? "sandbox" : value },
      plant: (pid) => this.#plant(pid, `${this.#markName}=${value}`, isSandboxed),
    };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#running.values()].map((tree) => tree.end()));
    this.#watchdog?.end(`${ALL_ENDED}\n`);
    this.#watchdog = undefined;
  }

  #plant(leader: number, mark: string, isSandboxed: boolean): Tree {
    const tree = new PosixTree(leader, mark);
    this.#running.set(leader, tree);
    this.#tellWatchdog();
    return {
      has: async (pid) => (await tree.members()).has(pid),
      stop: async () => void (await tree.end()),
      release: async () => {
        if (isSandboxed) send(-leader, "SIGKILL");
        // Nothing outlives the group of a Linux sandbox, so there is nothing to search for.
        const search = isSandboxed && IS_LINUX ? Promise.resolve(false) : tree.end();
        const ended = search.finally(() => {
          this.#running.delete(leader);
          this.#tellWatchdog();
        });
        // Elsewhere the search runs ps, and a step waits for that only if the group has members.
        return !isSandboxed && (IS_LINUX || send(-leader, 0)) && ended;
      },
    };
  }

  #tellWatchdog(): void {
    this.#watchdog?.write(`${[...this.#running.keys()].join(" ")}\n`);
  }
}
