import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { says, startModel } from "@tiller/testkit";
import { expect, test } from "vitest";
import { setUp } from "./cli.ts";

const answering = { otherwise: says("Done.") };
const noModel = { OPENAI_BASE_URL: "", OPENAI_MODEL: "", KEYCHAIN: "off" };

function saveProfile({ home }, { baseUrl }) {
  const profile = { id: "mine", provider: "custom", model: "saved", base_url: baseUrl, effort: "low" };
  // With a comment, so that the built program has to load its lenient parser.
  writeFileSync(join(home.path, "config.json"), `// Mine\n${JSON.stringify({ profiles: [profile] })}`);
  const reasoning = { path: "reasoning_effort" };
  const host = { id: "mine", match: ["127.0.0.1"], match_type: "exact", supports_reasoning: true };
  const registry = {
    schema_version: 1,
    data_version: 1,
    providers: [{ ...host, validation: "passthrough", reasoning }],
  };
  writeFileSync(join(home.path, "provider_registry.json"), JSON.stringify(registry));
}

test("--model and --effort change a saved profile for one run", async () => {
  await using cli = await setUp({ modelOptions: answering });
  saveProfile(cli, cli.model);
  await cli.tiller(["run", "--task", "Go", "--chat", "c", "--model", "other", "--effort", "high"], noModel);
  await cli.tiller(["run", "--task", "Go", "--chat", "c"], noModel);

  expect(cli.model.requests).toMatchObject([
    { model: "other", reasoning_effort: "high" },
    { model: "saved", reasoning_effort: "low" },
  ]);
});

test("a chat leaves its profile for a flag, and not for a provider that is merely in the shell", async () => {
  await using cli = await setUp({ modelOptions: answering });
  await using own = await startModel([], answering);
  saveProfile(cli, own);
  const run = (flags, env) => cli.tiller(["run", "--task", "Go", "--chat", "c", ...flags], { ...noModel, ...env });
  const named = { ACTIVE_MODEL_PROFILE_ID: "mine" };
  await run([], named);
  await run([], { ANTHROPIC_API_KEY: "left-in-the-shell", ANTHROPIC_BASE_URL: cli.model.baseUrl });
  await run(["--model", "flagged", "--base-url", cli.model.baseUrl], named);

  expect(own.requests).toMatchObject([{ model: "saved" }, { model: "saved" }]);
  expect(cli.model.requests).toMatchObject([{ model: "flagged" }]);
});
