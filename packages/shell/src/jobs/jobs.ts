import type { Command } from "../command.ts";
import type { LaunchRequest } from "../launcher.ts";
import type { Capture } from "../output/capture.ts";
import type { SandboxSession } from "../sandbox/sandbox.ts";
import { Job } from "./job.ts";
import { JobOutput } from "./job-output.ts";

const MAX_FINISHED_JOBS = 20;

type OnExposed = (port: number, hostPort: number) => void;

export interface JobRequest extends LaunchRequest {
  readonly maxOutputChars: number;
  /** Something in the sandbox listens on `port`, and the user reaches it on `hostPort`. */
  readonly onExposed: OnExposed;
}

interface JobServices {
  maxJobs(): number;
  launch(request: LaunchRequest, onText: (text: string) => void): Promise<Command>;
  capture(maxChars: number): Capture;
  session(): Promise<SandboxSession>;
}

/** One chat's background jobs. */
export class Jobs {
  readonly #services: JobServices;
  readonly #jobs = new Map<number, Job>();
  /** The running sandboxed jobs share one network, so a port is announced once, through the newest. */
  readonly #sandboxed = new Map<Job, OnExposed>();
  readonly #ports = new Map<number, number>();
  #stopExposing: (() => void) | undefined;
  #active = 0;
  #lastId = 0;

  constructor(services: JobServices) {
    this.#services = services;
  }

  /** From a port in the sandbox to its port on the host. */
  get ports(): ReadonlyMap<number, number> {
    return this.#ports;
  }

  list(): Job[] {
    return [...this.#jobs.values()];
  }

  get(id: number): Job | undefined {
    return this.#jobs.get(id);
  }

  assertRoom(): void {
    const maxJobs = this.#services.maxJobs();
    if (this.#active < maxJobs) return;
    throw new Error(`This chat is at its limit of ${maxJobs} running jobs (MAX_BACKGROUND_PROCESSES). Stop one first.`);
  }

  async start(request: JobRequest): Promise<Job> {
    this.assertRoom();
    this.#active++;
    try {
      const session = request.fence && (await this.#services.session());
      const output = new JobOutput(this.#services.capture(request.maxOutputChars));
      const command = await this.#services.launch(request, (text) => output.add(text));
      const job = new Job(++this.#lastId, request, command, output);
      this.#jobs.set(job.id, job);
      if (session) this.#expose(job, session, request.onExposed);
      const finish = (): void => this.#finish(job);
      job.ended.then(finish, finish);
      return job;
    } catch (error) {
      this.#active--;
      throw error;
    }
  }

  /** Drops the output that nobody read. */
  discard(): void {
    for (const job of this.#jobs.values()) job.discard();
  }

  #expose(job: Job, session: SandboxSession, onExposed: OnExposed): void {
    this.#sandboxed.set(job, onExposed);
    this.#stopExposing ??= session.exposePorts((port, hostPort) => {
      this.#ports.set(port, hostPort);
      [...this.#sandboxed.values()].at(-1)?.(port, hostPort);
    });
  }

  #finish(job: Job): void {
    this.#active--;
    if (this.#sandboxed.delete(job) && !this.#sandboxed.size) {
      this.#stopExposing?.();
      this.#stopExposing = undefined;
      this.#ports.clear();
    }
    const finished = this.list().filter((other) => other.outcome && other !== job);
    for (const old of finished.slice(0, 1 - MAX_FINISHED_JOBS)) {
      old.discard();
      this.#jobs.delete(old.id);
    }
  }
}
