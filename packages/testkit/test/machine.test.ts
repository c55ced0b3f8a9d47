import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { cleanEnv, isAlive, needs, repoRoot } from "../src/index.ts";

afterEach(() => vi.unstubAllEnvs());

test("a missing program skips a test on a developer's machine, and fails it in CI", () => {
  const skip = vi.fn();
  vi.stubEnv("CI", "");
  needs(true, "git", skip);
  needs(false, "bubblewrap", skip);
  expect(skip.mock.calls).toEqual([["needs bubblewrap"]]);

  vi.stubEnv("CI", "true");
  expect(() => needs(false, "bubblewrap", skip)).toThrow("bubblewrap");
});

test("a developer's own settings do not reach the programs under test", () => {
  const names = readFileSync(join(repoRoot, ".env.example"), "utf8").match(/(?<=^# )[A-Z_]+(?==)/gm);
  for (const name of names) vi.stubEnv(name, "mine");
  vi.stubEnv("UNRELATED", "kept");
  const env = cleanEnv({ OPENAI_MODEL: "scripted" });

  expect(env).toMatchObject({ UNRELATED: "kept", OPENAI_MODEL: "scripted" });
  expect(names.filter((name) => env[name] === "mine")).toEqual([]);
});

test("a process that has exited is not alive", () => {
  expect(isAlive(process.pid)).toBe(true);
  expect(isAlive(spawnSync(process.execPath, ["-e", ""]).pid)).toBe(false);
});
