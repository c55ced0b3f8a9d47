import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { GatewayAddress } from "../../packages/client/src/http.ts";
import { createClient } from "../../packages/client/src/index.ts";
import { codeOf } from "../../packages/protocol/src/index.ts";
import { root } from "../setup/locations.mjs";
import type { Victim } from "./moments.ts";
import { kill, markedProcesses } from "./processes.ts";

interface Gateway {
  child: ChildProcess;
  /** Undefined if it ended before it listened. */
  address: Promise<GatewayAddress | undefined>;
  stderr: Promise<string>;
  lostRuntime: boolean;
}

/** The built `tiller serve`, started again whenever it has been killed. */
export class Server {
  readonly #workspace: string;
  readonly #env: Record<string, string>;
  readonly #marker: string;
  #gateway: Gateway | undefined;
  #runtimePid: number | undefined;

  constructor(workspace: string, env: Record<string, string>, marker: string) {
    this.#workspace = workspace;
    this.#env = env;
    this.#marker = marker;
  }

  get pid(): number | undefined {
    return this.#gateway?.child.pid;
  }

  get runtimePid(): number | undefined {
    return this.#runtimePid;
  }

  /** Waits until both processes answer. */
  async ready(signal: AbortSignal): Promise<GatewayAddress> {
    for (; ; await sleep(10)) {
      signal.throwIfAborted();
      this.#gateway ??= this.#start();
      const gateway = this.#gateway;
      const address = await gateway.address;
      signal.throwIfAborted();
      if (address) {
        if (await this.#answers(address, gateway, signal)) return address;
        continue;
      }
      // A gateway ends with an error if its first runtime does not come up.
      if (!gateway.lostRuntime) throw new Error(`tiller serve did not start: ${await gateway.stderr}`);
      this.#gateway = undefined;
    }
  }

  /** Gives whom it killed: the gateway, if it has no runtime at this moment. */
  kill(victim: Victim): Victim {
    const gateway = this.#gateway;
    const runtime = victim === "gateway" ? undefined : (this.#runtimePid ?? this.#startingRuntime());
    this.#runtimePid = undefined;
    if (gateway && runtime) {
      kill(runtime);
      gateway.lostRuntime = true;
      if (victim === "runtime") return victim;
    }
    gateway?.child.kill("SIGKILL");
    this.#gateway = undefined;
    return runtime ? "both" : "gateway";
  }

  /** Ends it in good order. */
  async quit(): Promise<void> {
    const child = this.#gateway?.child;
    [this.#gateway, this.#runtimePid] = [undefined, undefined];
    if (child?.kill()) await once(child, "close");
  }

  async #answers(address: GatewayAddress, { child, stderr }: Gateway, signal: AbortSignal): Promise<boolean> {
    if (child.exitCode !== null) throw new Error(`The gateway ended by itself: ${await stderr}`);
    try {
      const { pid } = await createClient(address).call("runtime.info", {});
      signal.throwIfAborted();
      this.#runtimePid = pid;
      return true;
    } catch (error) {
      if (codeOf(error) === "unavailable") return false;
      throw error;
    }
  }

  #startingRuntime(): number | undefined {
    return markedProcesses(this.#marker).find(({ parent }) => parent === this.pid)?.pid;
  }

  #start(): Gateway {
    const args = [join(root, "scripts", "tiller.mjs"), "serve", "--port", "0", "--json"];
    const child = spawn(process.execPath, args, { cwd: this.#workspace, env: this.#env, windowsHide: true });
    const line = once(createInterface({ input: child.stdout }), "line");
    const address = Promise.race([line.then(([json]) => JSON.parse(json)), once(child, "exit").then(() => undefined)]);
    return { child, address, stderr: text(child.stderr), lostRuntime: false };
  }
}
