import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { GatewayAddress } from "../../packages/client/src/http.ts";
import { type Client, createClient } from "../../packages/client/src/index.ts";
import { codeOf } from "../../packages/protocol/src/index.ts";
import * as checks from "./checks.ts";
import { all, type Log } from "./log.ts";
import { type Plan, type Timings, Trigger, type Victim } from "./moments.ts";
import { CLIENT_PHASES, type Phase, phaseOf } from "./phases.ts";
import type { Site } from "./site.ts";
import { readTree } from "./tree.ts";
import { User } from "./user.ts";
import { Watch } from "./watch.ts";

export interface Kill {
  victim: Victim;
  phase: Phase;
  at: string;
}

/** The longest time from one kill to the next, or to the job's end. */
const STUCK_MS = 90_000;
/** How long a paused chat is watched for signs of life. */
const QUIET_MS = 50;

/** One job from its first message to undo, killed at the given moments and checked after each. */
export class Trial {
  readonly kills: Kill[] = [];
  readonly #site: Site;
  readonly #trigger: Trigger;
  readonly #user = new User();
  /** Aborted by the next kill. */
  #life = new AbortController();
  #seen: Log = [];
  #unchecked: Kill[] = [];
  #clientPhase: Phase | undefined;
  #chatId: string | undefined;
  /** A request was answered after the kill, perhaps by the next runtime. */
  #wasAnsweredLate = false;
  #isUndoing = false;

  constructor(site: Site, plan: Plan) {
    this.#site = site;
    this.#trigger = new Trigger(plan, (victim, phase) => this.#kill(victim, phase));
  }

  get timings(): Timings {
    return this.#trigger.timings;
  }

  get seen(): Log {
    return this.#seen;
  }

  async run(): Promise<void> {
    const { server, marker } = this.#site;
    for (let isDone = false; !isDone; ) {
      const life = new AbortController();
      this.#life = life;
      const stuck = Promise.withResolvers<never>();
      const timer = setTimeout(() => stuck.reject(new Error(`The job hung for ${STUCK_MS / 1000} s.`)), STUCK_MS);
      try {
        await Promise.race([this.#live(life.signal), stuck.promise]);
        isDone = !life.signal.aborted;
      } catch (error) {
        // A kill breaks requests and streams. It excuses nothing else.
        const isCutOff = error === life.signal.reason || codeOf(error) === "unavailable" || error instanceof TypeError;
        if (!life.signal.aborted || !isCutOff) throw error;
      } finally {
        clearTimeout(timer);
        this.#trigger.leave();
        life.abort();
      }
      if (isDone) server.kill("gateway");
      await checks.checkNoStrays(marker, server.pid);
    }
  }

  #kill(victim: Victim, phase: Phase): void {
    const kill = { victim: this.#site.server.kill(victim), phase, at: new Date().toISOString() };
    this.#life.abort();
    this.kills.push(kill);
    this.#unchecked.push(kill);
  }

  #enter(phase: Phase): void {
    if (!this.#life.signal.aborted) this.#trigger.enter(phase);
  }

  async #live(signal: AbortSignal): Promise<void> {
    const { server, workspace } = this.#site;
    this.#clientPhase = "start-up";
    const starting = server.ready(signal);
    this.#enter("start-up");
    const gateway = await starting;
    const client = createClient(gateway);
    this.#chatId ??= (
      (await client.call("chats.list", {})).chats[0] ??
      (await client.call("chats.create", { workspace, mode: "edits" }))
    ).id;
    signal.throwIfAborted();
    const follow = (): void => this.#enter(this.#clientPhase ?? phaseOf(watch.log, watch.hasText));
    const watch: Watch = new Watch(client, this.#chatId, follow);
    try {
      await watch.until(() => watch.isCaughtUp, signal);
      await this.#inspect(client, this.#chatId, watch.log, signal);
      await this.#work(gateway, this.#chatId, watch, follow, signal);
      await this.#undo(client, this.#chatId, watch.log, signal);
    } finally {
      // What was on its way at the kill still counts as seen.
      if (signal.aborted) await sleep(10);
      watch.close();
      if (watch.isCaughtUp) this.#seen = watch.log;
    }
  }

  async #inspect(client: Client, chatId: string, log: Log, signal: AbortSignal): Promise<void> {
    checks.checkNothingLost(this.#seen, log);
    const [first] = this.#unchecked;
    if (!first) return;
    await sleep(QUIET_MS);
    signal.throwIfAborted();
    const { status } = await client.call("chats.get", { chatId });
    const wentOn = all(log, "turn.started", "turn.resumed").some(({ at }) => at > first.at);
    if (!(this.#wasAnsweredLate && wentOn)) {
      checks.checkPaused(log, status);
      await this.#checkDisk(client, chatId, log, signal);
    }
    this.#checkLog(log);
    // The client lags behind the runtime, so the log says better where a kill fell.
    for (const kill of this.#unchecked.splice(0)) {
      const before = log.filter(({ at, type }) => at <= kill.at && type !== "turn.interrupted");
      if (!CLIENT_PHASES.some((phase) => phase === kill.phase))
        kill.phase = phaseOf(before, kill.phase === "streamed text");
    }
    this.#wasAnsweredLate = false;
  }

  /** Only while nothing runs. */
  async #checkDisk(client: Client, chatId: string, log: Log, signal: AbortSignal): Promise<void> {
    const { workspace, original, tickets, sessions, server } = this.#site;
    await checks.checkNoCopies(sessions, server.runtimePid).catch((error: unknown) => {
      signal.throwIfAborted();
      throw error;
    });
    if (this.#isUndoing) return;
    const { files } = await client.call("changes.list", { chatId });
    signal.throwIfAborted();
    const tree = readTree(workspace);
    checks.checkEffects(log, { ...tree, tickets: tickets() });
    checks.checkVerdicts(log, tree);
    const listed = files.flatMap(({ path, movedFrom }) => [path, movedFrom ?? path]);
    checks.checkChangesListed(original, tree, listed);
  }

  #checkLog(log: Log): void {
    checks.checkSubagents(log);
    checks.checkNoRejections(this.#site.rejections);
    checks.checkReceipts(this.#user.receipts, log);
    checks.checkNothingRanWhilePaused(log);
    checks.checkStillWaiting(log, this.#user.answered);
  }

  async #work(
    gateway: GatewayAddress,
    id: string,
    watch: Watch,
    follow: () => void,
    signal: AbortSignal,
  ): Promise<void> {
    const { log } = watch;
    const lengthAtStart = log.length;
    for (;;) {
      const { length } = log;
      const action = this.#user.next(log, length === lengthAtStart);
      if (action === "done") return;
      this.#clientPhase = action === "wait" ? undefined : action.phase;
      const acting = action === "wait" ? undefined : this.#user.act(gateway, id, action, signal);
      follow();
      if (action === "wait") await watch.until(() => log.length > length, signal);
      else {
        await acting;
        this.#wasAnsweredLate = signal.aborted;
        this.#clientPhase = undefined;
        await watch.until(() => log.some(action.leadsTo), signal);
      }
      signal.throwIfAborted();
    }
  }

  async #undo(client: Client, chatId: string, log: Log, signal: AbortSignal): Promise<void> {
    const { workspace, original, steps } = this.#site;
    this.#checkLog(log);
    checks.checkJobDone(log, steps);
    await this.#checkDisk(client, chatId, log, signal);
    for (const { turnId } of all(log, "turn.finished")) {
      const { path } = await client.call("runs.locate", { chatId, turnId: `${turnId}` });
      signal.throwIfAborted();
      checks.checkRunLog(log, turnId, path ? readFileSync(path, "utf8") : "");
    }
    signal.throwIfAborted();
    this.#isUndoing = true;
    this.#clientPhase = "undo";
    const undoing = client.call("changes.undo", { chatId, includeUncertain: true });
    this.#enter("undo");
    const { conflicts } = await undoing;
    assert(!conflicts.length, `Undo met conflicts: ${JSON.stringify(conflicts)}`);
    checks.checkRestored(original, readTree(workspace));
  }
}
