import { homedir } from "node:os";
import { join } from "node:path";
import { createLogger } from "@tiller/diagnostics";
import { calls, fails, says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp } from "./app.ts";

test.each(["text", "json"])("the report says what happened, and nothing private, from a %s log", async (format) => {
  await using app = await startApp({
    files: { "private.txt": "private contents" },
    env: {
      LOG_FORMAT: format,
      OPENAI_API_KEY: "private",
      OPENAI_MODEL: join(homedir(), "private", "qwen.gguf"),
      GEMINI_BASE_URL: "https://private:private@private.example/v1",
      PROTECTED_PATHS: "private/**",
      MAX_LOOPS: "9",
      SANDBOX: "off",
    },
    model: [
      says("An earlier private answer."),
      calls("read_file", { path: "private.txt" }),
      calls("private_tool", {}),
      calls("shell", { command: "echo private" }),
      fails(400, "private words"),
    ],
  });
  await app.send("An earlier private request");
  await app.send("A private request", { yes: true, unattended: true, allow: ["host"] });
  const file = join(app.home.path, "logs", "agent.log");
  const logger = createLogger({ file, level: "info", format, source: "gateway" });
  logger.error("Saving failed: private\nprivate", { root: homedir(), error: new TypeError("ENOSPC in private.txt") });
  logger.error("GET /v1/chats/private failed");
  const { text } = await app.call("diagnostics.report");

  expect(text).not.toMatch(/private/i);
  for (const path of [homedir(), app.home.path, app.folder.path]) expect(text).not.toContain(path);
  expect(text).toContain("- Model: qwen.gguf\n");
  expect(text).toContain("- MAX_LOOPS: 9\n");
  expect(text).toContain("- OPENAI_API_KEY: (set)\n");
  expect(text).not.toContain("MAX_RETRIES");
  expect(text).toMatch(/- Chats: [\d.]+ [kM]B/);
  expect(text).toContain("tool.finished read_file status=ok");
  expect(text.match(/turn\.finished.*/g)).toEqual(["turn.finished error=model HTTP 400 status=failed"]);
  expect(text).toMatch(/ERROR gateway: Saving failed \[TypeError, ENOSPC, at diagnostics\.test\.ts:\d+/);
});
