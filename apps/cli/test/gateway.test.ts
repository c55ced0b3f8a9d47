import { readFileSync } from "node:fs";
import { join } from "node:path";
import { applyEvents, EMPTY_TRANSCRIPT } from "@tiller/client";
import { calls, gate, says, stallsAfter, withText } from "@tiller/testkit";
import { expect, test } from "vitest";
import { eventsOf, runAtTerminal, setUp } from "./cli.ts";
import { startEditor } from "./editor.ts";
import { printed, serve, startRelay } from "./served.ts";

const WRITES = calls("write_file", { path: "new.txt", content: "new\n" });

test("a run through a gateway works in the caller's folder, and prints its own chat whole and once, across cuts", async () => {
  await using cli = await setUp({ files: { "sub/notes.txt": "one\n" } });
  await using gateway = await serve(cli);
  const { client } = gateway;
  const relay = await startRelay(gateway.url);
  const fields = { provider: "custom", baseUrl: cli.model.baseUrl, api: "chat_completions" };
  const large = await client.call("profiles.save", { ...fields, name: "Large", model: "large" });
  const { activeId } = await client.call("profiles.list", {});
  const [first, last] = [gate(), gate()];
  cli.model.push(
    stallsAfter(withText(WRITES, "I will write it now."), 3, first.opened),
    says("For someone else."),
    stallsAfter(says("It has been written there."), 3, last.opened),
  );

  const flags = ["--chat", "job", "--workspace", "sub", "--mode", "auto", "--profile", "Large", "--effort", "low"];
  const running = cli.tiller(["run", "--task", "Go", "--json", "--gateway", relay.url, ...flags], {
    TILLER_TOKEN: gateway.token,
    // The gateway's model is used, not the caller's.
    OPENAI_MODEL: "",
  });
  const output = printed(running);
  await expect.poll(output).toContain("message.delta");
  const other = await client.call("chats.create", { workspace: join(cli.folder.path, "sub") });
  await client.call("turns.start", { chatId: other.id, text: "Another chat" });
  await expect.poll(() => gateway.statusOf(other.id)).toBe("idle");
  relay.cut();
  await expect.poll(() => relay.snapshots).toBe(2);
  first.open();
  await expect.poll(output).toMatch(/"text":"It/);
  relay.refusesStreams = true;
  relay.cut();
  last.open();
  await expect.poll(() => gateway.statusOf("job")).toBe("idle");
  relay.refusesStreams = false;

  const { exitCode, stdout, stderr } = await running;
  const events = eventsOf(stdout);
  const job = await client.call("chats.get", { chatId: "job" });
  const log = (await client.call("events.read", { chatId: job.id, after: 0 })).events;
  expect(exitCode, stderr).toBe(0);
  expect(stderr).toContain(`To undo: tiller undo --chat job --gateway ${relay.url}`);
  expect(events.filter(({ seq }) => seq)).toEqual(
    log.slice(0, log.findIndex(({ type }) => type === "turn.finished") + 1),
  );
  expect(events.flatMap(({ type, text }) => (type === "message.delta" ? text : [])).join("")).toBe(
    "I will write it now.It has been written there.",
  );
  expect(cli.folder.read("sub/new.txt")).toBe("new\n");
  expect(job).toMatchObject({ profileId: large.id, effort: "low", mode: "auto" });
  expect(cli.model.requests.slice(0, 3).map(({ model }) => model)).toEqual(["large", "test", "large"]);
  expect(other.mode).toBe("ask");

  const undone = await cli.tiller(["undo", "--chat", "job", "--gateway", gateway.address]);
  expect([undone.exitCode, cli.folder.exists("sub/new.txt")]).toEqual([0, false]);

  cli.model.push(says("Back on the first."));
  const again = ["run", "--task", "More", "--chat", "other", "--gateway", gateway.address, "--profile", large.id];
  await client.call("chats.create", { name: "other", workspace: cli.folder.path });
  expect(await cli.tiller(again)).toMatchObject({ exitCode: 0, stdout: "Back on the first." });
  expect((await client.call("chats.get", { chatId: "other" })).profileId).toBe(large.id);
  expect((await client.call("profiles.list", {})).activeId).toBe(activeId);
});

test("through a gateway, a terminal approves, keeps others out of its chat, stops on Ctrl+C and notices the gateway's end", async () => {
  await using cli = await setUp({ model: [WRITES, stallsAfter(says("Still going on"), 2)] });
  await using gateway = await serve(cli);
  const through = ["--chat", "job", "--gateway", gateway.address];

  const terminal = runAtTerminal(cli, ["run", "--task", "Go", ...through]);
  await expect.poll(() => gateway.statusOf("job")).toBe("waiting");
  const second = await cli.tiller(["run", "--task", "Me too", "--mode", "auto", "--json", ...through]);
  expect(second).toMatchObject({ exitCode: 1, stdout: "", stderr: expect.stringContaining("Another Tiller") });
  expect(await gateway.client.call("chats.get", { chatId: "job" })).toMatchObject({
    mode: "ask",
    workspace: cli.folder.path,
  });
  expect(await gateway.client.call("chats.get", { chatId: "job" })).not.toHaveProperty("drivenElsewhere");
  await terminal.answer(/new\.txt[\s\S]*\[y/i, "y\r");
  await terminal.answer("Still", "\x03");
  expect((await terminal.exited).exitCode).toBe(130);
  expect([cli.folder.read("new.txt"), await gateway.statusOf("job")]).toEqual(["new\n", "idle"]);

  cli.model.push(stallsAfter(says("Until the crash"), 2), stallsAfter(says("Never to end"), 2));
  const crashing = cli.tiller(["run", "--task", "Again", "--json", ...through]);
  await expect.poll(printed(crashing)).toContain("message.delta");
  process.kill((await gateway.client.call("runtime.info", {})).pid, "SIGKILL");
  const crashed = await crashing;
  expect([crashed.exitCode, eventsOf(crashed.stdout).at(-1).reason]).toEqual([1, "crash"]);
  expect(crashed.stderr).toContain(`--gateway ${gateway.url}`);
  expect(crashed.stderr).not.toContain(gateway.token);

  const running = cli.tiller(["resume", "--json", ...through]);
  await expect.poll(printed(running)).toContain("message.delta");
  if (process.platform === "linux")
    expect(readFileSync(`/proc/${running.pid}/cmdline`, "utf8")).not.toContain(gateway.token);

  const wrongToken = await cli.tiller(["chats", "--gateway", gateway.url], { TILLER_TOKEN: "stale" });
  expect(wrongToken).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("refused the token") });
  const setting = await cli.tiller(["run", "--task", "Go", "--model", "x", "--protect", "a", ...through]);
  expect(setting).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/--model, --protect cannot be used/) });

  await gateway.stop();
  const { exitCode, stderr } = await running;
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining("has stopped or cannot be reached")]);
  expect(stderr).not.toContain(gateway.token);
});

test("the interactive chat and an editor work through a gateway, and a turn that is left alone is paused", async () => {
  await using cli = await setUp({
    model: [WRITES, says("Allowed elsewhere."), says("Hello, editor."), calls("delete_path", { path: "new.txt" })],
  });
  await using gateway = await serve(cli);
  const { client } = gateway;

  const terminal = runAtTerminal(cli, ["--chat", "job", "--gateway", gateway.address]);
  await terminal.answer(/help/, "Write it\r");
  await expect.poll(() => gateway.statusOf("job")).toBe("waiting");
  await terminal.answer(/Allow\?/, "");
  const { events } = await client.call("events.read", { chatId: "job" });
  await client.call("approvals.resolve", {
    chatId: "job",
    approvalId: events.findLast(({ approvalId }) => approvalId).approvalId,
    decision: "allow",
  });
  await expect.poll(() => gateway.statusOf("job")).toBe("idle");
  await terminal.answer(/^(?=.*Allowed in another window)(?=.*Allowed elsewhere\.)/s, "/quit\r");
  expect((await terminal.exited).exitCode).toBe(0);

  const editor = await startEditor(cli, { args: ["--gateway", gateway.url], env: { TILLER_TOKEN: gateway.token } });
  const sessionId = await editor.open();
  expect(await editor.prompt(sessionId, "Hello")).toMatchObject({ stopReason: "end_turn", text: "Hello, editor." });
  editor.answers.push(new Promise(() => {}));
  editor.prompt(sessionId, "Write more").catch(() => {});
  await expect.poll(() => editor.asked.length).toBe(1);
  await editor.quit();
  await expect.poll(() => gateway.statusOf(sessionId)).toBe("interrupted");
});

test("on one data folder, a gateway's clients see a terminal's chat as it goes, and cannot drive it meanwhile", async () => {
  const goOn = gate();
  const token = "not-for-commands-0123456789";
  await using cli = await setUp({
    files: { "show.cjs": 'console.log("token:", process.env.TILLER_TOKEN)' },
    model: [
      calls("shell", { command: "node show.cjs", access: "host" }),
      stallsAfter(says("Here is the rest."), 3, goOn.opened),
      stallsAfter(says("Cut short here"), 3),
    ],
  });
  await using gateway = await serve(cli);
  const { client, signal } = gateway;
  const [news, events] = [[], []];
  const transcript = () => applyEvents(EMPTY_TRANSCRIPT, events);
  void client.followApp({ signal, onEvent: (event) => news.push(event) });
  await expect.poll(() => news.length).toBe(1);
  const status = () => news.at(-1).chat?.status;

  const run = ["run", "--chat", "job", "--task", "Go", "--allow", "host"];
  const running = cli.tiller(run, { TILLER_TOKEN: token });
  await expect.poll(status).toBe("running");
  const chatId = news.at(-1).chat.id;
  // So the window does not ask about it on quitting.
  expect([news.at(-1).chat.drivenElsewhere, (await client.call("chats.get", { chatId })).drivenElsewhere]).toEqual([
    true,
    true,
  ]);
  void client.followChat(chatId, { signal, onEvent: (event) => events.push(event) }).catch(() => {});
  await expect.poll(() => transcript().draft?.text).toMatch(/^Here/);
  expect(cli.model.lastToolResult()).toContain("token: undefined");
  await expect(client.call("turns.start", { chatId, text: "Me too" })).rejects.toThrow("Another Tiller");
  goOn.open();
  expect((await running).exitCode).toBe(0);
  await expect.poll(status).toBe("idle");
  await expect.poll(() => events.at(-1).type).toBe("turn.finished");
  const log = (await client.call("events.read", { chatId, after: 0 })).events;
  expect(events.filter(({ seq }) => seq)).toEqual(log);

  const killed = cli.tiller(run);
  await expect.poll(() => transcript().draft?.text).toMatch(/^Cut/);
  killed.kill("SIGKILL");
  await killed;
  await expect.poll(status).toBe("interrupted");

  await cli.tiller(["chats", "delete", "job", "--yes"]);
  await expect.poll(() => news.at(-1)).toEqual({ type: "chat.deleted", chatId });
});

test("on one data folder, the window answers and stops a terminal's turn, and a terminal stops the window's", async () => {
  await using cli = await setUp({
    model: [
      calls("write_file", { path: "a.txt", content: "one" }),
      calls("request_user_input", { question: "Which colour?", options: ["Red", "Blue"] }),
      stallsAfter(says("Stopped from the window"), 3),
      stallsAfter(says("Stopped from a terminal"), 3),
    ],
  });
  await using gateway = await serve(cli);
  const { client } = gateway;
  const { id: chatId } = await client.call("chats.create", { name: "job", workspace: cli.folder.path });
  const logged = async (type) =>
    (await client.call("events.read", { chatId, after: 0 })).events.filter((event) => event.type === type);
  const next = async (type) => {
    await expect.poll(() => logged(type)).toHaveLength(1);
    return (await logged(type))[0];
  };

  const terminal = runAtTerminal(cli, ["run", "--chat", "job", "--task", "Go"]);
  const answer = { chatId, approvalId: (await next("approval.requested")).approvalId, decision: "allow" };
  const editor = await startEditor(cli);
  await editor.request("session/resume", { sessionId: chatId, cwd: cli.folder.path, mcpServers: [] });
  await expect(editor.prompt(chatId, "/resume")).rejects.toThrow("Go on with it there");
  await editor.quit();
  const twice = await Promise.allSettled([1, 2].map(() => client.call("approvals.resolve", answer)));
  expect(twice.map(({ reason }) => reason?.code ?? "taken").sort()).toEqual(["not_found", "taken"]);
  const { questionId } = await next("question.asked");
  expect([cli.folder.read("a.txt"), (await logged("approval.resolved")).length]).toEqual(["one", 1]);
  await client.call("questions.answer", { chatId, questionId, answer: "Teal" });
  await expect.poll(() => cli.model.requests).toHaveLength(3);
  expect(cli.model.lastToolResult()).toContain("Teal");
  expect(await client.call("turns.cancel", { chatId })).toEqual({ cancelled: true });
  expect((await terminal.exited).exitCode).toBe(130);

  await client.call("turns.start", { chatId, text: "Again" });
  await expect.poll(() => cli.model.requests).toHaveLength(4);
  expect((await cli.tiller(["chats", "stop", "job"])).stdout).toBe("job was stopped.");
  expect((await logged("turn.finished")).map(({ status }) => status)).toEqual(["cancelled", "cancelled"]);
});
