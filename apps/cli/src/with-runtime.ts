import { createRuntime, type Runtime } from "@tiller/runtime";

/** For every command that needs a runtime. */
export const HOST_FLAGS = { gateway: { type: "string" } } as const;

export interface HostOptions {
  gateway?: string | undefined;
}

/** Hosts a runtime in this process for as long as the work takes. */
export async function withRuntime(
  work: (runtime: Runtime) => Promise<number>,
  flags?: Record<string, string | undefined>,
  _host: HostOptions = {},
): Promise<number> {
  const runtime = createRuntime({ env: process.env, startedIn: process.cwd(), headless: true, flags });
  try {
    return await work(runtime);
  } finally {
    await runtime.close();
  }
}
