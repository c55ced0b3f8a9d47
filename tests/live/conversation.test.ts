import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launch, missingForWindow, openScreen } from "../../apps/desktop/test/electron.ts";
import { createClient } from "../../packages/client/src/index.ts";
import { cleanEnv, needs, repoRoot, tempFolder } from "../../packages/testkit/src/index.ts";
import { startLlamaServer } from "./llama-server.ts";

const FILES = { "notes.txt": "The fruit of the day is tangerine.\n" };
const QUESTION = "What is the capital of France? Answer in one sentence.";
// A model as small as the default one makes a call only when it is told which, and in what form.
const REQUEST = "Call read_file with path notes.txt. Answer with a <tool_call>.";
const PATIENCE = { timeout: 240_000, interval: 200 };

let llama: Awaited<ReturnType<typeof startLlamaServer>>;
beforeAll(async () => {
  llama = await startLlamaServer();
});
afterAll(() => llama?.stop());

const ofType = (events, type: string) => events.filter((event) => event.type === type);
const answersIn = (events) => ofType(events, "message.completed").filter(({ role }) => role === "assistant");

/** For the events of REQUEST's turn and then QUESTION's. */
function expectRealConversation(events) {
  const answers = answersIn(events);
  const last = answers.at(-1);
  console.log(answers.map(({ text, toolCalls }) => JSON.stringify({ text, toolCalls })).join("\n"));

  expect(ofType(events, "turn.finished")).toMatchObject([{ status: "completed" }, { status: "completed" }]);
  expect(ofType(events, "tool.finished")).toContainEqual(
    expect.objectContaining({ tool: "read_file", status: "ok", output: expect.stringContaining("tangerine") }),
  );
  // The model can know the word only from the tool's result.
  expect(answers.map(({ text }) => text).join()).toContain("tangerine");
  expect(last.text).toContain("Paris");
  expect(ofType(events, "message.delta").filter((delta) => delta.messageId === last.messageId).length).toBeGreaterThan(
    1,
  );
  // The server reuses its cache only for a request that extends the last.
  expect(last.usage.cachedTokens).toBeGreaterThanOrEqual(answers[0].usage.inputTokens);
}

test.each([
  ["chat_completions", "/v1/chat/completions"],
  ["responses", "/v1/responses"],
  ["anthropic", "/v1/messages"],
])("the CLI holds a streamed conversation over %s with a real model, which calls a tool", async (api, path) => {
  llama.posted.clear();
  using workspace = tempFolder(FILES);
  using home = tempFolder();
  const events = [];

  for (const task of [REQUEST, QUESTION]) {
    const flags = ["--json", "--chat", "live", "--max-steps", "4", "--workspace", workspace.path, "--task", task];
    const { stdout } = await execa(process.execPath, [join(repoRoot, "scripts", "tiller.mjs"), "run", ...flags], {
      env: cleanEnv({ ...llama.env[api], TILLER_HOME: home.path }),
      extendEnv: false,
      stdin: "ignore",
    });
    events.push(...stdout.split("\n").map((line) => JSON.parse(line)));
  }

  expectRealConversation(events);
  expect([...llama.posted]).toEqual([path]);
});

test("the window holds a streamed conversation with a real model, which calls a tool", async ({ skip }) => {
  needs(!missingForWindow(), missingForWindow(), skip);
  using workspace = tempFolder(FILES);
  using home = tempFolder();
  using screen = await openScreen();
  await using ending = new AsyncDisposableStack();
  const env = { ...screen.env, ...llama.env.chat_completions, TILLER_HOME: home.path, MAX_LOOPS: "4" };
  const { electron, page, errors } = await launch([repoRoot, "--workspace", workspace.path], env);
  ending.defer(() => electron.close());

  async function send(text: string) {
    await page.getByRole("textbox", { name: "Message", exact: true }).fill(text);
    await page.getByRole("button", { name: "Send", exact: true }).click();
  }

  await send(REQUEST);
  const client = createClient(
    await page.evaluate(() => ({ url: location.origin, token: sessionStorage.getItem("token") })),
  );
  await expect.poll(() => client.call("chats.list", {}).then(({ chats }) => chats)).toHaveLength(1);
  const [chat] = (await client.call("chats.list", {})).chats;
  const events = [];
  const stop = new AbortController();
  const following = client.followChat(chat.id, { signal: stop.signal, onEvent: (event) => events.push(event) });
  ending.defer(() => {
    stop.abort();
    return following;
  });
  await expect.poll(() => ofType(events, "turn.finished"), PATIENCE).toHaveLength(1);
  await send(QUESTION);
  await expect.poll(() => ofType(events, "turn.finished"), PATIENCE).toHaveLength(2);

  expectRealConversation(events);
  const conversation = page.getByRole("region", { name: "Conversation" });
  await expect.poll(() => conversation.textContent()).toMatch(/notes\.txt.*Read 1 file.*France.*Paris/s);
  expect(errors).toEqual([]);
});
