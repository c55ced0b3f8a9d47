import { defineConfig } from "vitest/config";

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: "../../node_modules/.vite",
  // An install from git downloads the build tools, and builds.
  test: { name: "install", testTimeout: 900_000, hookTimeout: 900_000 },
});
