import { defineConfig } from "vitest/config";

export default defineConfig({
  // An install from git downloads the build tools, and builds.
  test: { name: "install", include: ["tests/install/*.test.ts"], testTimeout: 900_000, hookTimeout: 900_000 },
});
