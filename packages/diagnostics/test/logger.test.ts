import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { createLogger, maskSecrets } from "../src/index.ts";

test("the log keeps its level and its format, and holds no key", () => {
  using folder = tempFolder();
  const file = join(folder.path, "logs", "app.log");
  const logger = createLogger({ file, level: "info", format: "json", source: "test", secrets: ["sk-very-secret"] });
  logger.debug("Too fine");
  logger.error("Refused", { error: new Error("Wrong key sk-very-secret") });

  expect(JSON.parse(folder.read("logs/app.log"))).toMatchObject({
    level: "error",
    error: expect.stringContaining("Wrong key [masked]"),
  });
});

test("a full log is set aside, in place of the one before", () => {
  using folder = tempFolder({ "app.log": "x".repeat(6_000_000), "app.log.1": "older" });
  createLogger({ file: join(folder.path, "app.log"), level: "info", format: "text", source: "test" }).info("One\nTwo");

  expect(folder.read("app.log")).toMatch(/^\S+ INFO test: One\\nTwo\n$/);
  expect(folder.read("app.log.1")).toHaveLength(6_000_000);
});

test.runIf(existsSync("/dev/full"))("the log outlasts a full disk, and goes on at the start of a line", () => {
  using folder = tempFolder();
  const file = join(folder.path, "app.log");
  const logger = createLogger({ file, level: "info", format: "json", source: "test", secrets: ['quoted"secret'] });
  symlinkSync("/dev/full", file);
  logger.info("Lost");
  rmSync(file);
  logger.info('Kept quoted"secret');

  expect(folder.read("app.log")).toMatch(/^\n\{.*"Kept \[masked\]"\}\n$/);
});

test.each([
  ["Authorization: Bearer abc123abc123abc123", "Authorization: Bearer [masked]"],
  ["https://example.com/?q=1&api_key=abcdefgh12&x=2", "https://example.com/?q=1&api_key=[masked]&x=2"],
  ["postgres://me:hunter2@db/app", "postgres://me:[masked]@db/app"],
  ["the bearer responsibilities of none", "the bearer responsibilities of none"],
])("%s is logged as %s", (text, masked) => {
  expect(maskSecrets(text, ["none"])).toBe(masked);
});
