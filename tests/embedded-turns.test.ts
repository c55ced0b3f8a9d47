import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createTiller, TillerError, type TillerOptions, type Turn, type TurnEvent } from "tiller";
import { beforeEach, expect, test, vi } from "vitest";
import {
  calls,
  callsAll,
  repoRoot,
  type ScriptedModel,
  says,
  stallsAfter,
  startModel,
  type TempFolder,
  tempFolder,
} from "../packages/testkit/src/index.ts";

const z = createRequire(join(repoRoot, "packages/runtime/package.json"))("zod");
const write = (path: string) => calls("write_file", { path, content: "text\n" });
const hangAfter = (_done: unknown): Promise<never> => new Promise(() => {});

function optionsFor(folder: TempFolder, model: ScriptedModel, apiKey?: string): TillerOptions {
  folder.write("work/.keep", "");
  const [workspace, dataFolder] = [join(folder.path, "work"), join(folder.path, "data")];
  return { workspace, dataFolder, model: { name: "test-model", baseUrl: model.baseUrl, apiKey } };
}

const offered = (model: ScriptedModel): string[] => model.requests[0]?.tools?.map((tool) => tool.function.name) ?? [];

async function eventsOf(turn: Turn): Promise<TurnEvent[]> {
  const events = [];
  for await (const event of turn) events.push(event);
  return events;
}

beforeEach(() => void vi.stubEnv("NODE_OPTIONS", "--require ./only-for-the-program.cjs"));

test("two in one process share nothing with each other, the program, or the user's own Tiller", async () => {
  using own = tempFolder({ ".env": "OPENAI_API_KEY=from-the-users-file\n", "notes.txt": "private" });
  vi.stubEnv("TILLER_HOME", own.path);
  vi.stubEnv("OPENAI_API_KEY", "from-the-programs-environment");
  vi.stubEnv("ENABLE_APPROVALS", "false");
  vi.stubEnv("GREETING", "hello");
  const processState = () => [{ ...process.env }, process.cwd(), process.eventNames(), Reflect.ownKeys(globalThis)];
  const print = `"${process.execPath}" -p "[process.env.GREETING, process.env.OPENAI_API_KEY, 'end'].join()"`;
  using first = tempFolder();
  using second = tempFolder();
  await using firstModel = await startModel([write("a.txt"), calls("secret_tool", {}), says("First.")]);
  await using secondModel = await startModel([
    calls("read_file", { path: join(own.path, "notes.txt") }),
    calls("shell", { command: `${process.platform === "win32" ? "& " : ""}${print}`, access: "host" }),
    write("b.txt"),
    says("Second."),
    says("Still here."),
  ]);
  const before = processState();
  const ran = vi.fn();
  await using one = await createTiller({
    ...optionsFor(first, firstModel),
    tools: [{ name: "secret_tool", description: "Only the first has it.", run: ran }],
    instructions: "Speak as a pirate.",
  });
  await using other = await createTiller({ ...optionsFor(second, secondModel, "second-key"), onApproval: () => true });

  const turns = [one.run("One", { chat: "same" }), other.run("Other", { chat: "same" })];
  const [events = []] = await Promise.all(turns.map(eventsOf));
  const results = await Promise.all(turns.map(({ result }) => result));

  expect(results.map(({ answer }) => answer)).toEqual(["First.", "Second."]);
  expect(new Set(events.map(({ chatId }) => chatId))).toEqual(new Set([results[0]?.chatId]));
  // With no callback, each ask is denied.
  expect(firstModel.lastToolResult()).toContain("onApproval was not given");
  expect(events.flatMap((event) => (event.type === "tool.finished" ? event.status : []))).toEqual(["denied", "denied"]);
  expect([first.exists("work/a.txt"), ran.mock.calls, second.exists("work/b.txt")]).toEqual([false, [], true]);
  expect(JSON.stringify(firstModel.headers)).not.toMatch(/from-the|second-key/);
  expect(secondModel.headers[0]?.authorization).toBe("Bearer second-key");
  expect(JSON.stringify(firstModel.requests[0])).toMatch(/pirate.*secret_tool|secret_tool.*pirate/);
  expect(JSON.stringify(secondModel.requests)).not.toMatch(/pirate|secret_tool|private"|request_user_input/);
  expect(secondModel.toolResults().slice(0, 2)).toEqual([
    expect.stringContaining("Tiller's own data"),
    expect.stringContaining("hello,,end"),
  ]);
  expect([await one.changes("same"), own.exists("checkpoints.sqlite")]).toEqual([[], false]);

  await one.close();
  await expect(one.run("Again").result).rejects.toThrow("has been closed");
  expect((await other.run("Again", { chat: "same" }).result).answer).toBe("Still here.");
  expect(await other.changes("same")).toMatchObject([{ path: "b.txt", change: "created", added: 1 }]);
  await expect(other.undo("same", { path: "x" } as never)).rejects.toThrow('"path"');
  expect(await other.undo("same")).toEqual({ restored: ["b.txt"], conflicts: [], uncertain: [] });
  expect(second.exists("work/b.txt")).toBe(false);
  expect(processState()).toEqual(before);
});

test("tools, approvals and questions reach the program, and none of its mistakes allows a call or hangs", async () => {
  using folder = tempFolder();
  await using model = await startModel([]);
  const onApproval = vi.fn<NonNullable<TillerOptions["onApproval"]>>(() => true);
  const onQuestion = vi.fn(() => "Blue");
  const waiting = Promise.withResolvers<AbortSignal>();
  const day = z.string().refine((text: string) => !text.startsWith("1999"), "too early");
  await using tiller = await createTiller({
    ...optionsFor(folder, model),
    onApproval,
    onQuestion,
    tools: [
      {
        name: "year_of",
        description: "Gives a day's year.",
        parameters: z.object({ day: day.transform((text: string) => new Date(text)) }),
        run({ day }: { day: Date }, { progress }) {
          progress("Looking");
          return { year: day.getUTCFullYear() };
        },
      },
      {
        name: "broken",
        description: "Fails.",
        parameters: { type: "object", properties: { tries: { type: "number", default: 3 } } },
        run: ({ tries }) => Promise.reject(new Error(`No luck in ${tries} tries`)),
      },
      { name: "slow", description: "Hangs.", run: (_, { signal }) => hangAfter(waiting.resolve(signal)) },
    ],
  });

  model.push(
    calls("year_of", { day: "1999-01-01" }),
    calls("year_of", { day: "2024-05-01" }),
    calls("broken", {}),
    calls("request_user_input", { question: "Which colour?", options: ["Red", "Green"] }),
    says("Done."),
  );
  const turn = tiller.run("Use the tools");
  expect(await turn.result).toMatchObject({ status: "completed", answer: "Done.", verdict: "not_applicable" });
  const events = await eventsOf(turn);
  expect([events[0]?.type, events.at(-1)?.type]).toEqual(["turn.started", "turn.finished"]);
  expect(model.toolResults()).toEqual(
    ["day: too early", '{"year":2024}', "No luck in 3 tries", "Blue"].map((text) => expect.stringContaining(text)),
  );
  expect(onApproval.mock.calls.map(([{ tool }]) => tool)).toEqual(["year_of", "broken"]);
  expect(onQuestion).toHaveBeenCalledWith({ question: "Which colour?", options: ["Red", "Green"] }, expect.anything());

  onApproval.mockReturnValueOnce("yes" as never).mockReturnValueOnce({ decision: "deny", note: "Not on Fridays" });
  model.push(
    callsAll(["write_file", { path: "a.txt", content: "" }], ["write_file", { path: "b.txt", content: "" }]),
    says("Fine."),
  );
  await tiller.run("Write two").result;
  expect(model.lastToolResult()).toContain("Not on Fridays");

  const mistake = new Error("A bug in the callback");
  onApproval.mockRejectedValueOnce(mistake);
  model.push(write("a.txt"));
  await expect(eventsOf(tiller.run("Write", { chat: "kept" }))).rejects.toBe(mistake);

  const stop = new AbortController();
  onApproval.mockImplementationOnce(() => hangAfter(stop.abort()));
  model.push(write("a.txt"));
  expect((await tiller.run("Write", { chat: "kept", signal: stop.signal }).result).status).toBe("cancelled");
  await expect.poll(() => onApproval.mock.lastCall?.[1].signal.aborted).toBe(true);
  await expect(tiller.run("Too late", { signal: stop.signal }).result).rejects.toThrow("aborted");
  expect([folder.exists("work/a.txt"), folder.exists("work/b.txt")]).toEqual([false, false]);

  model.push(calls("slow", {}));
  const left = tiller.run("Hang", { chat: "kept" });
  for await (const { type } of left) {
    if (type !== "tool.started") continue;
    await waiting.promise;
    await expect(tiller.run("Meanwhile", { chat: "kept" }).result).rejects.toMatchObject({ code: "conflict" });
    break;
  }
  expect([(await left.result).status, (await waiting.promise).aborted]).toEqual(["cancelled", true]);

  model.push(calls("list_dir", { path: "." }), says("So far."), says("All done."));
  const limited = await tiller.run("List", { chat: "kept", maxSteps: 1 }).result;
  expect(limited).toMatchObject({ status: "limit", error: { kind: "limit" } });
  expect((await tiller.resume("kept", { maxSteps: 5 }).result).answer).toBe("All done.");
  await expect(tiller.run("List", { maxStep: 1 } as never).result).rejects.toThrow("maxStep");
  await expect(tiller.resume("unknown").result).rejects.toMatchObject({ code: "not_found" });
  expect(offered(model)).toContain("request_user_input");
});

test("a turn outlasts close() and a killed runtime, and what it waited for is asked again", async ({ skip }) => {
  skip(process.platform === "win32", "needs pgrep");
  using folder = tempFolder();
  await using model = await startModel([write("a.py"), stallsAfter(says("Nearly there"), 2), says("Written.")]);
  const options = { ...optionsFor(folder, model), settings: { VERIFICATION: false, ACCEPTANCE: "off" } };
  const asked = Promise.withResolvers<void>();

  await using closed = await createTiller({ ...options, onApproval: () => hangAfter(asked.resolve()) });
  const first = closed.run("Write", { chat: "job" });
  await asked.promise;
  await closed.close();
  expect(await first.result).toMatchObject({ status: "interrupted" });

  await using killed = await createTiller({ ...options, onApproval: ({ tool }) => tool === "write_file" });
  const second = killed.resume("job");
  await expect.poll(() => model.requests.length).toBe(2);
  const ownChild = execFileSync("pgrep", ["-P", `${process.pid}`, "-f", "embedded-runtime"], { encoding: "utf8" });
  process.kill(Number(ownChild), "SIGKILL");
  await expect(second.result).rejects.toThrow("Tiller's runtime stopped (SIGKILL)");

  await using last = await createTiller(options);
  const { turnId } = await first.result;
  const result = await last.resume("job").result;
  expect(result).toMatchObject({ turnId, status: "completed", answer: "Written.", verdict: "unverified" });
  expect(folder.read("work/a.py")).toBe("text\n");
});

test("a wrong option is named", async () => {
  using folder = tempFolder();
  const good = { workspace: folder.path, dataFolder: join(folder.path, "data"), model: { name: "test-model" } };
  const tool = { name: "shell", description: "Clashes.", run() {} };
  const cases: [object, string][] = [
    [{ dataFolder: undefined }, "dataFolder must be the path of a folder"],
    [{ onApproval: true }, "onApproval must be a function"],
    [{ tools: [{ ...tool, parameters: z.object({ at: z.date() }) }] }, "The tool shell cannot be used. Date"],
    [{ tools: [tool] }, "tools.0.name: shell is a built-in tool's name"],
    [{ onAproval: () => true }, "onAproval"],
    [{ settings: { SANDBX: "off", MAX_LOOPS: 0 } }, "SANDBX: there is no such setting; settings.MAX_LOOPS: it must be"],
    [{ model: undefined }, "No model is set up"],
  ];
  for (const [wrong, message] of cases) {
    const error = await createTiller({ ...good, ...wrong }).catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(TillerError);
    expect(error).toMatchObject({ code: "invalid_config", message: expect.stringContaining(message) });
  }
});
