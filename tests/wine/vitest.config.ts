import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { SERVER_DIED } from "./wineserver.ts";

export default defineConfig({
  // A report's path starts here, and .ci/run looks for it from the top of the checkout.
  root: join(import.meta.dirname, "..", ".."),
  test: {
    name: "wine",
    include: ["tests/wine/*.test.ts"],
    globalSetup: "tests/wine/set-up.ts",
    // All files share one prefix, and some take its PowerShell away.
    fileParallelism: false,
    isolate: false,
    // Wine 8's server can crash soon after a job object closes. No other failure is tried again.
    retry: { count: 3, condition: new RegExp(`^${SERVER_DIED}`) },
    // On a busy machine, PowerShell alone takes half a minute to start and compile.
    testTimeout: 420_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 120_000, interval: 50 } },
  },
});
