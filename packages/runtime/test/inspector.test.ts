import { once } from "node:events";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { calls, fails, says, tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp } from "./app.ts";

test("the inspector lists a turn's steps, marks what each sent anew, and outlasts the run log", async () => {
  await using app = await startApp({
    files: { "a.txt": "one\n" },
    model: [fails(503, "busy"), calls("read_file", { path: "a.txt" }), says("One."), says("Again.")],
  });
  expect(await app.call("steps.list")).toEqual({ turnId: null, turns: [], steps: [] });
  const { turnId } = await app.send("Go");
  const second = await app.send("Go");

  const { steps } = await app.call("steps.list", { turnId });
  expect(steps).toMatchObject([
    { phase: "request", incidents: [{ kind: "retry" }], reply: { finishReason: "tool_calls", tools: ["read_file"] } },
    { phase: "results", incidents: [], reply: { finishReason: "stop", firstTokenMs: expect.any(Number) } },
  ]);
  const { request, news } = await app.call("steps.request", { turnId, step: 2 });
  expect(news).toMatchObject({ system: false, tools: [], extendsPrevious: true });
  expect(news.messages.map((index) => request.messages[index].role)).toEqual(["assistant", "tool"]);
  const next = await app.call("steps.request", { turnId: second.turnId, step: 1 });
  expect(next.news.messages.map((index) => next.request.messages[index].text)).toEqual(["One.", "Go"]);

  rmSync((await app.call("runs.locate", { turnId })).path);
  expect(await app.call("steps.request", { turnId, step: 1 })).toEqual({ missing: "log" });
  expect((await app.call("steps.request", { turnId: second.turnId, step: 1 })).news).toBeNull();
  expect((await app.call("steps.list", { turnId })).steps).toEqual(steps);
  await expect(app.call("steps.request", { turnId: "../other", step: 1 })).rejects.toThrow("has no turn");
});

test("the viewer keeps to the folder, withholds secrets and is bounded", async () => {
  const token = "a1B2".repeat(9);
  using outside = tempFolder({ "private.txt": "private" });
  await using app = await startApp({
    files: {
      "src/a.ts": `// Authorization: Bearer ${token}\n`,
      ".env": "PASSWORD=hunter2",
      "big.log": "a line\n".repeat(200_000),
    },
  });
  symlinkSync(outside.path, join(app.folder.path, "link"), "junction");
  writeFileSync(join(app.folder.path, "wide.txt"), Buffer.from("\uFEFFПривет", "utf16le"));
  writeFileSync(join(app.home.path, "data.txt"), "Tiller's");
  const view = (path, reveal) => app.call("files.view", { path, reveal });

  const refused = [
    "link/private.txt",
    join(outside.path, "private.txt"),
    join(app.home.path, "data.txt"),
    "src",
    "no.txt",
    "a\0",
  ];
  const { paths } = await app.call("files.locate", { paths: [join(app.folder.path, "src", "a.ts"), ...refused] });
  expect(paths).toEqual(["src/a.ts", ...refused.map(() => null)]);
  for (const path of refused) await expect(view(path, true)).rejects.toThrow(/not a|no longer|NUL/);
  const around = await app.runtime.call("chats.create", { workspace: join(app.home.path, "..") });
  await expect(app.call("files.view", { chatId: around.id, path: refused[2], reveal: true })).rejects.toThrow(
    "not shown",
  );

  expect(await view(".env")).toEqual({ path: ".env", kind: "secret" });
  expect((await view(".env", true)).text).toBe("PASSWORD=hunter2");
  expect(await view("src/a.ts")).toMatchObject({ masked: true, text: expect.not.stringContaining(token) });
  expect((await view("wide.txt")).text).toBe("Привет");
  const big = await view("big.log");
  expect([big.truncated, big.text.length <= 2 ** 20, big.text.endsWith("a line\n")]).toEqual([true, true, true]);
});

test("a remote image must be an image, and cannot redirect to another private server", async () => {
  const listen = async (answer) => {
    const server = createServer(answer).listen(0, "127.0.0.1");
    await once(server, "listening");
    return Object.assign(server, { url: `http://127.0.0.1:${server.address().port}` });
  };
  const reached = [];
  await using other = await listen((request, response) => response.end(String(reached.push(request.url))));
  await using site = await listen(({ url }, response) =>
    response.writeHead(url === "/away" ? 302 : 200, { location: other.url, "content-type": "image/png" }).end("<svg/>"),
  );
  await using app = await startApp();
  const fetchImage = (url) => app.runtime.call("images.fetch", { url });
  await expect(fetchImage(`${site.url}/a.png`)).rejects.toThrow("not a PNG");
  await expect(fetchImage(`${site.url}/away`)).rejects.toThrow("nothing was sent there");
  await expect(fetchImage(`file://${app.folder.path}/a.png`)).rejects.toThrow("only http and https");
  expect(reached).toEqual([]);
});
