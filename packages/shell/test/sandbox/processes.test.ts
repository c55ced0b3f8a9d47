import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { closeSync, openSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import {
  BACKENDS,
  bubblewrapOnly,
  DEV_SERVER,
  hostServer,
  needsPrograms,
  processesWith,
  startMachine,
} from "./machine.ts";

beforeEach((context) => needsPrograms(context, "curl"));

const get = (port: number) => `curl -fsS --max-time 20 http://127.0.0.1:${port}/`;
// The library lets commands out only through its proxy, which they skip for loopback addresses unless told not to.
const getByAnyRoute = (port: number) => `${get(port)} || ${get(port)} --noproxy ''`;

async function startServer(machine: ReturnType<typeof startMachine>, network: boolean, port = 0) {
  machine.disk.write("home/project/server.cjs", DEV_SERVER);
  const job = await machine.start(`node server.cjs ${port}`, { network });
  await expect.poll(() => job.output).toMatch(/port \d+\n/);
  return { child: job.child, port: Number(/port (\d+)/.exec(job.output)?.[1]) };
}

test("a command cannot write to a file that Tiller was started with open", async () => {
  await using machine = startMachine("bubblewrap");
  const fence = { workspace: machine.at("home/project"), readOnly: [], hidden: [], readable: [] };
  const launch = { program: "/bin/bash", args: ["-c", "echo ran; echo leaked >&40"], env: machine.env, fence };
  const runtime = `
    import { createSandbox } from ${JSON.stringify(new URL("../../src/sandbox/create-sandbox.ts", import.meta.url).href)};
    const session = createSandbox({ env: process.env }).open(${JSON.stringify(machine.at("data/other"))});
    (await session.spawn(${JSON.stringify(launch)})).on("close", () => session.close()).stdout.pipe(process.stdout);`;
  const file = openSync(machine.at("data/window.log"), "w");
  // Node marks the lowest descriptors to be closed, so this one is higher.
  const stdio = ["ignore", "pipe", "inherit", ...Array(37).fill("ignore"), file];
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", runtime], { env: machine.env, stdio });
  closeSync(file);

  expect([String(stdout), machine.disk.read("data/window.log")]).toEqual(["ran\n", ""]);
});

describe.for(BACKENDS)("processes and the network in %s", (backend) => {
  const sleeper = () => `600.${randomInt(1e9)}`;
  const detach = (time: string) => `setsid sleep ${time} >&- 2>&- & nohup sleep ${time} >/dev/null 2>&1 &`;

  test("the probe says that it works", async () => {
    await using machine = startMachine(backend);
    expect(await machine.sandbox.probe()).toEqual({ backend, works: true, fixes: [] });
  });

  test("the host's processes and session are not there", async () => {
    await using machine = startMachine(backend, { env: () => ({ SSH_AUTH_SOCK: "/tmp/agent", KEPT: "yes" }) });
    const command = `test -e /proc/${process.pid}/cwd && echo seen; echo "$KEPT$SSH_AUTH_SOCK"`;
    expect(await machine.output(command)).toBe("yes\n");
  });

  bubblewrapOnly(backend)("a command has no capabilities, even under root", async () => {
    await using machine = startMachine(backend);
    expect(await machine.output("grep -E 'Cap(Eff|Bnd)' /proc/self/status | cut -f2 | tr -d '0\\n'")).toBe("");
  });

  test("killing a command's group ends what it started with setsid and nohup", async () => {
    await using machine = startMachine(backend);
    const time = sleeper();
    const job = await machine.start(`${detach(time)} wait`);
    await expect.poll(() => processesWith(`sleep\0${time}`)).toHaveLength(2);

    process.kill(-Number(job.child.pid), "SIGKILL");
    await expect.poll(() => processesWith(time)).toEqual([]);
  });

  test("nothing outlives its command or its chat", async () => {
    await using machine = startMachine(backend);
    const time = sleeper();
    await machine.run(`${detach(time)} true`);
    await expect.poll(() => processesWith(time)).toEqual([]);

    await machine.start(`sleep ${time}`);
    await expect.poll(() => processesWith(`sleep\0${time}`)).toHaveLength(1);
    await machine.session.close();
    await expect.poll(() => processesWith(time)).toEqual([]);
    await expect(machine.run("true")).rejects.toThrow("closed");
  });

  test("only a command with network access reaches a server outside, even while both run", async () => {
    await using machine = startMachine(backend);
    await using server = await hostServer();
    await machine.start("sleep 600", { network: true });

    expect(await machine.output(getByAnyRoute(server.port))).not.toContain("the host's server");
    expect(await machine.output(getByAnyRoute(server.port), { network: true })).toContain("the host's server");
  });

  test("the host's sockets cannot be reached, not even one in the workspace", async () => {
    await using machine = startMachine(backend);
    const [file, name] = [machine.at("home/project/daemon.sock"), `tiller-test-${randomInt(1e9)}`];
    await using _onFile = await hostServer(file);
    await using _abstract = await hostServer(`\0${name}`);

    for (const socket of ["--unix-socket daemon.sock", `--abstract-unix-socket ${name}`]) {
      expect(await machine.run(`curl -sS ${socket} http://localhost/`)).toMatchObject({ exitCode: 7 });
    }
  });

  test("another chat cannot reach a dev server", async () => {
    await using machine = startMachine(backend);
    machine.session.exposePorts(() => {});
    const { port } = await startServer(machine, false);
    expect(await machine.openChat().run(get(port))).toMatchObject({ exitCode: 7 });
  });

  for (const network of [false, true]) {
    bubblewrapOnly(backend)(`a dev server (network: ${network}) answers later commands and the browser`, async () => {
      await using machine = startMachine(backend);
      const exposed = new Map<number, number>();
      machine.session.exposePorts((port, hostPort) => exposed.set(port, hostPort));
      const { port } = await startServer(machine, network);

      expect(await machine.output(get(port))).toBe("the dev server");
      const address = `127.0.0.1:${exposed.get(port)}`;
      expect(await machine.output(get(Number(exposed.get(port))), { network: true })).toBe("the dev server");
      expect(await (await fetch(`http://${address}/`)).text()).toBe("the dev server");
      const socket = new WebSocket(`ws://${address}/`);
      socket.onopen = () => socket.send("hello");
      expect(await new Promise((resolve) => socket.addEventListener("message", ({ data }) => resolve(data)))).toBe(
        "reload",
      );
    });
  }
});

describe("exposed ports", () => {
  test("a port keeps its number where that is free, and is given back when its server ends", async () => {
    await using machine = startMachine("bubblewrap");
    await using taken = await hostServer();
    const free = await hostServer();
    await free[Symbol.asyncDispose]();
    const exposed = new Map<number, number>();
    const stop = machine.session.exposePorts((port, hostPort) => exposed.set(port, hostPort));
    const first = await startServer(machine, false, free.port);
    await startServer(machine, false, taken.port);
    await expect.poll(() => exposed.size).toBe(2);
    const answer = (port = 0) =>
      fetch(`http://127.0.0.1:${port}/`, { headers: { connection: "close" } }).then(
        (response) => response.text(),
        () => "nothing",
      );

    expect(exposed.get(free.port)).toBe(free.port);
    expect(await answer(taken.port)).toBe("the host's server");
    expect(await answer(exposed.get(taken.port))).toBe("the dev server");
    expect(await machine.output(get(taken.port))).toBe("the dev server");
    expect(machine.onHost("cat /proc/net/tcp")).toContain(`0100007F:${free.port.toString(16).toUpperCase()}`);

    process.kill(-Number(first.child.pid), "SIGKILL");
    await expect.poll(() => answer(free.port)).toBe("nothing");
    stop();
    expect(await answer(exposed.get(taken.port))).toBe("nothing");
  });

  test("a job with network access does not open the host's other servers to the chat", async () => {
    await using machine = startMachine("bubblewrap");
    await using server = await hostServer();
    machine.session.exposePorts(() => {});
    await startServer(machine, true);
    expect(await machine.run(get(server.port))).toMatchObject({ exitCode: 7 });
  });

  test("a server that speaks first, and a client that stops sending first, lose nothing", async () => {
    const server = `require("node:net").createServer({ allowHalfOpen: true }, (socket) => {
      socket.write("hi"); socket.pipe(socket);
    }).listen(0, "127.0.0.1", () => console.log("ready"))`;
    await using machine = startMachine("bubblewrap", { files: { "home/project/echo.cjs": server } });
    const exposed = new Promise((resolve) => machine.session.exposePorts((_port, hostPort) => resolve(hostPort)));
    await machine.start("node echo.cjs");

    const command = `head -c 3000000 /dev/zero | socat -t 30 - TCP:127.0.0.1:${await exposed} | wc -c`;
    expect(await machine.output(command, { network: true })).toBe("3000002\n");
  });
});
