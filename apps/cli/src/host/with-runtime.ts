import { codeOf } from "@tiller/protocol";
import { createRuntime, type Runtime } from "@tiller/runtime";

export interface HostOptions {
  gateway?: string | undefined;
  /** Those that flags stand for, by the names of their variables. */
  settings?: Record<string, string | undefined>;
  /** When locked keys are asked for. By default, at the first call that needs them. */
  unlocks?: "at-start" | "never";
}

function unlockingOnNeed(runtime: Runtime, passphrase: string | undefined): Runtime {
  let asked: Promise<boolean> | undefined;
  return {
    call: (method, params) =>
      runtime.call(method, params).catch(async (error: unknown) => {
        if (codeOf(error) !== "locked") throw error;
        asked ??= import("./unlocking.ts").then(({ unlock }) => unlock(runtime, passphrase, "Passphrase of your keys"));
        if (await asked) return runtime.call(method, params);
        throw error;
      }),
    subscribe: (listener) => runtime.subscribe(listener),
    close: () => runtime.close(),
  };
}

/** Hosts a runtime in this process for as long as the work takes or, with `gateway`, drives a running one. */
export async function withRuntime(
  { gateway, settings = {}, unlocks }: HostOptions,
  task: (runtime: Runtime) => Promise<number>,
): Promise<number> {
  const passphrase = process.env.TILLER_PASSPHRASE;
  async function work(runtime: Runtime): Promise<number> {
    if (unlocks === "at-start") await (await import("./unlocking.ts")).unlockAhead(runtime, passphrase);
    // A hosted runtime has tried the variable itself, and its error says so.
    const hasTried = passphrase && gateway === undefined;
    return task(unlocks || hasTried ? runtime : unlockingOnNeed(runtime, passphrase));
  }
  if (gateway !== undefined) return (await import("../gateway/with-gateway.ts")).withGateway(work, settings, gateway);
  const runtime = createRuntime({ env: process.env, startedIn: process.cwd(), headless: true, flags: settings });
  try {
    return await work(runtime);
  } finally {
    await runtime.close();
  }
}
