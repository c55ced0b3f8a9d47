import { createRuntime, type Runtime } from "@tiller/runtime";

export interface HostOptions {
  gateway?: string | undefined;
}

/** Hosts a runtime in this process for as long as the work takes or, with `gateway`, drives a running one. */
export async function withRuntime(
  work: (runtime: Runtime) => Promise<number>,
  flags?: Record<string, string | undefined>,
  { gateway }: HostOptions = {},
): Promise<number> {
  if (gateway !== undefined) return (await import("./gateway/with-gateway.ts")).withGateway(work, flags ?? {}, gateway);
  const runtime = createRuntime({ env: process.env, startedIn: process.cwd(), headless: true, flags });
  try {
    return await work(runtime);
  } finally {
    await runtime.close();
  }
}
