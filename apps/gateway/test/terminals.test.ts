import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { TERMINAL_PROTOCOL, TERMINAL_TAKEN, TERMINAL_TOKEN_PREFIX } from "@tiller/protocol";
import { isAlive, needs } from "@tiller/testkit";
import headless from "@xterm/headless";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { launch, prepare } from "./app.ts";

beforeEach(({ skip }) => needs(process.platform !== "win32", "a POSIX shell", skip));

async function prepareShell() {
  const prepared = await prepare([], { OPENAI_API_KEY: "sk-not-for-shells", ELECTRON_RUN_AS_NODE: "1" });
  Object.assign(prepared.options.runtime.env, { SHELL: "/bin/bash", HOME: prepared.folder.path, EDITOR: "my-editor" });
  return prepared;
}

function dial({ url, token }, id, options = {}) {
  const protocols = [TERMINAL_PROTOCOL, TERMINAL_TOKEN_PREFIX + token];
  return new WebSocket(`${url}/v1/terminals/${id}/socket`, protocols, { origin: url, ...options });
}

/** What a window does: it draws what comes, and says so. */
async function attach(gateway, id) {
  const socket = dial(gateway, id);
  onTestFinished(() => socket.terminate());
  const xterm = new headless.Terminal({ allowProposedApi: true, scrollback: 10_000 });
  const send = (request) => socket.send(JSON.stringify(request));
  const view = {
    socket,
    xterm,
    send,
    isDrawing: true,
    unacknowledged: 0,
    exitCode: undefined,
    type: (data) => send({ type: "input", data }),
    text: () =>
      Array.from({ length: xterm.buffer.active.length }, (_, row) =>
        xterm.buffer.active.getLine(row).translateToString(true),
      ).join("\n"),
    shows: (pattern) => expect.poll(view.text).toMatch(pattern),
  };
  socket.on("message", (raw) => {
    const { type, data, cols, rows, exitCode } = JSON.parse(String(raw));
    if (type === "screen") xterm.resize(cols, rows);
    if (type === "exit") view.exitCode = exitCode;
    else xterm.write(data);
    if (type !== "output") return;
    if (view.isDrawing) send({ type: "ack", chars: data.length });
    else view.unacknowledged += data.length;
  });
  await once(socket, "message");
  return view;
}

test("a terminal is the user's shell, and outlasts its window, the runtime and a flood", async () => {
  const { gateway, client, send, workspace, folder } = await launch(await prepareShell());
  const create = (body) => send("POST", "/v1/terminals", { body: JSON.stringify(body) });
  const { id } = (await create({ workspace })).body;
  let view = await attach(gateway, id);
  view.send({ type: "resize", cols: 120, rows: 30 });
  view.xterm.resize(120, 30);
  view.type('echo "[$OPENAI_API_KEY$ELECTRON_RUN_AS_NODE] $EDITOR $(stty size) $(cat notes.txt) 漢字"; seq 100\r');
  await view.shows(/\[\] my-editor 30 120 one 漢字\n1\n/);

  // A full-screen program, which hides the cursor and scrolls a part of the screen.
  view.type("printf '\\e[?1049h\\e[?25l\\e[2;5r\\e[3;3Hfull%s\\e[31m' screen; read -s; printf '\\e[?1049l\\e[r'\r");
  await view.shows("fullscreen");
  const [before, taken] = [view.text(), once(view.socket, "close")];
  const { pid } = await client.call("runtime.info", {});
  process.kill(pid, "SIGKILL");
  await expect
    .poll(() =>
      client.call("runtime.info", {}).then(
        (info) => info.pid,
        () => pid,
      ),
    )
    .not.toBe(pid);
  if (process.platform === "linux") {
    // Whatever held a terminal's descriptor could type into it, and the agent's commands inherit the runtime's.
    const descriptors = `/proc/${(await client.call("runtime.info", {})).pid}/fd`;
    const held = readdirSync(descriptors).map((name) => readlinkSync(join(descriptors, name)));
    expect(held.join()).not.toContain("ptmx");
  }
  view = await attach(gateway, id);
  expect((await taken)[0]).toBe(TERMINAL_TAKEN);
  await expect.poll(view.text).toBe(before);
  expect(view.xterm.buffer.active).toMatchObject({ type: "alternate", cursorX: 12, cursorY: 2 });
  expect(view.xterm.buffer.active.getLine(2).getCell(2).isFgDefault()).toBe(true);
  view.type("\r");
  await view.shows(/one 漢字\n1\n2\n/);

  // A window that draws nothing holds the program back, and Ctrl+C still gets through.
  view.isDrawing = false;
  view.type("yes $(printf %0100d 1)\r");
  await expect.poll(() => view.unacknowledged).toBeGreaterThan(128 * 1024);
  await client.call("runtime.info", {});
  view.type("\x03");
  view.type("touch interrupted\r");
  expect(view.unacknowledged).toBeLessThan(256 * 1024);
  view.isDrawing = true;
  view.send({ type: "ack", chars: view.unacknowledged });
  await expect.poll(() => readdirSync(workspace)).toContain("interrupted");

  // A paste that the program reads late, and echoes while it reads, arrives whole.
  view.type("clear; stty raw -echo; echo rea''dy; sleep 0.2; head -c 300000 | tee pasted; stty sane; echo do''ne\r");
  await view.shows("ready");
  view.type("x".repeat(300_000));
  await view.shows("done");
  expect(folder.read("work/pasted")).toHaveLength(300_000);

  // With no window it runs on, and only the scrollback is kept.
  view.type("seq 20000; printf '\\e[2000000000b'; touch flooded\r");
  view.socket.close();
  await expect.poll(() => readdirSync(workspace)).toContain("flooded");
  await (await attach(gateway, id)).shows("\n20000\n");
  view = await attach(gateway, id);
  await view.shows("\n20000\n");
  expect(view.xterm.buffer.active.length).toBe(5030);
  view.type("exit 3\r");
  await expect.poll(() => view.exitCode).toBe(3);

  for (const [address, options, status] of [
    [{ ...gateway, token: "wrong" }, {}, 401],
    [gateway, { origin: "http://example.test" }, 403],
    [gateway, { origin: undefined }, 403],
    [gateway, { headers: { host: "example.test" } }, 403],
  ]) {
    expect((await once(dial(address, id, options), "error"))[0].message).toContain(status);
  }
  view.send({ type: "resize", cols: 0, rows: 1e9 });
  expect((await once(view.socket, "close"))[0]).toBe(1007);
  for (const text of ["sudo ls\r", "sudo ls\n", "a\tb", "a\x1b[201~", "a\u202eb"])
    expect((await create({ workspace, text })).status).toBe(400);
  expect((await create({ workspace: join(workspace, "gone") })).body.error.message).toContain("gone");
  const more = await Promise.all(Array.from({ length: 12 }, () => create({ workspace })));
  expect(more.filter(({ status }) => status !== 200)).toMatchObject([{ status: 409 }]);
  await send("DELETE", `/v1/terminals/${id}`);
  expect((await send("GET", "/v1/terminals")).body.terminals).toHaveLength(11);
});

test("shells and their jobs end when the gateway is killed", async () => {
  const { options } = await prepareShell();
  const source = JSON.stringify(pathToFileURL(join(import.meta.dirname, "../src/index.ts")));
  const code = `console.log(JSON.stringify(await (await import(${source})).startGateway(JSON.parse(process.argv[1]))))`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", code, JSON.stringify(options)]);
  onTestFinished(() => child.kill("SIGKILL"));
  const gateway = JSON.parse(String((await once(child.stdout, "data"))[0]));
  const pids = [];
  for (const _ of [1, 2]) {
    const headers = { authorization: `Bearer ${gateway.token}`, "content-type": "application/json" };
    const body = JSON.stringify({ workspace: options.runtime.cwd });
    const { id } = await (await fetch(`${gateway.url}/v1/terminals`, { method: "POST", headers, body })).json();
    const view = await attach(gateway, id);
    view.type('sleep 100 & sh -c "echo pids $$ $! \\$$ end; exec sleep 100"\r');
    await view.shows(/pids [\d ]+ end/);
    pids.push(.../pids ([\d ]+) end/.exec(view.text())[1].split(" ").map(Number));
  }
  expect(pids.filter(isAlive)).toHaveLength(6);
  child.kill("SIGKILL");
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
});
