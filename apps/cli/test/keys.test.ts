import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { calls, says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { runAtTerminal, setUp } from "./cli.ts";

const KEY = "sk-travelling-0123456789";
const TILLER_PASSPHRASE = "four Unrelated words here";

test("locked keys stop a script with the reason, and open to the variable or a hidden prompt", async () => {
  const command = "node -p \"'seen:' + Object.keys(process.env).filter((name) => /PASSPHRASE/.test(name)).length\"";
  await using cli = await setUp({ model: [calls("shell", { command, access: "host" }), says("One."), says("Two.")] });
  Object.assign(cli.env, { OPENAI_BASE_URL: "", OPENAI_MODEL: "" });
  const profile = { id: "mine", provider: "custom", model: "saved", base_url: cli.model.baseUrl, api_key: KEY };
  cli.home.write("config.json", JSON.stringify({ profiles: [profile] }));
  const run = ["run", "--task", "Go", "--json", "--yes", "--allow", "host"];

  expect((await cli.tiller(["keys", "lock"], { TILLER_PASSPHRASE })).stdout).toContain("are locked");
  expect(await cli.tiller(run, { TILLER_PASSPHRASE: "not this one" })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("TILLER_PASSPHRASE is not their passphrase"),
  });
  const { stdout } = await cli.tiller(run, { TILLER_PASSPHRASE });
  expect(cli.model.lastToolResult()).toContain("seen:0");

  const terminal = runAtTerminal(cli);
  await terminal.answer(/Passphrase of your keys/, "a slip\r");
  await terminal.answer(/^(?!.*a slip).*not the passphrase.*Passphrase/s, `${TILLER_PASSPHRASE}\r`);
  expect(await terminal.exited).toMatchObject({ exitCode: 0 });
  expect(cli.model.headers.map(({ authorization }) => authorization)).toEqual(Array(3).fill(`Bearer ${KEY}`));

  const files = readdirSync(cli.home.path, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  const written = [stdout, ...files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1"))];
  expect(written.filter((text) => text.includes(KEY) || text.includes(TILLER_PASSPHRASE))).toEqual([]);
});
