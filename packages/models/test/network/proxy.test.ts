import { execFile, spawnSync } from "node:child_process";
import { promisify } from "node:util";
import { cleanEnv, needs, tempFolder } from "@tiller/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { isBypassed } from "../../src/network/bypass.ts";
import { createHttpFetch } from "../../src/network/http-fetch.ts";
import { proxyFor } from "../../src/network/proxy.ts";
import { systemProxy } from "../../src/network/system-proxy.ts";
import { closedPort, companyCertificates, HOST, inspectingProxy, serve } from "./servers.ts";

const SECURE = new URL(`https://${HOST}/v1`);
const fetchWith = (env) => createHttpFetch({ env, timeoutMs: 30_000 });

afterEach(() => vi.unstubAllEnvs());

test.for([false, true])(
  "an inspecting proxy works once its authority is trusted (TLS to it: %s)",
  async (isSecure, { skip }) => {
    const { authority, tls } = companyCertificates(skip);
    const proxy = await inspectingProxy(tls, { login: "me:p@ss%", isSecure });
    const fetch = fetchWith({
      HTTPS_PROXY: proxy.origin.replace("//", "//me:p%40ss%@"),
      NODE_EXTRA_CA_CERTS: authority,
    });

    expect(await (await fetch(SECURE, { method: "POST", body: "{}" })).text()).toBe("inspected");
    const connections = proxy.sockets.length;
    expect(await (await fetch(SECURE)).text()).toBe("inspected");
    expect(proxy.sockets).toHaveLength(connections);
    expect(proxy.asked.at(-1)).toBe(`CONNECT ${HOST}:443`);
    expect(proxy.inspected[0]).toMatchObject({ host: HOST });
    expect(proxy.inspected[0]).not.toHaveProperty("proxy-authorization");
  },
);

test("verification cannot be switched off, and covers the name", async ({ skip }) => {
  const { authority, tls } = companyCertificates(skip);
  const proxy = await inspectingProxy(tls);
  vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");
  const env = { HTTPS_PROXY: proxy.origin };

  await expect(fetchWith(env)(SECURE)).rejects.toMatchObject({ code: "UNABLE_TO_VERIFY_LEAF_SIGNATURE" });
  await expect(fetchWith({ ...env, NODE_EXTRA_CA_CERTS: authority })(`https://other.${HOST}`)).rejects.toMatchObject({
    code: "ERR_TLS_CERT_ALTNAME_INVALID",
  });
  expect(proxy.inspected).toEqual([]);
});

test("an authority in the OS trust store is trusted", async ({ skip }) => {
  if (process.platform !== "linux") skip("only Linux lets a process name a trust store of its own");
  const { authority, tls } = companyCertificates(skip);
  const proxy = await inspectingProxy(tls);
  const program = `
    const { createHttpFetch } = await import(${JSON.stringify(new URL("../../src/network/http-fetch.ts", import.meta.url))});
    const fetch = createHttpFetch({ env: { HTTPS_PROXY: "${proxy.origin}" }, timeoutMs: 30000 });
    console.log(await (await fetch("${SECURE}")).text());`;
  const env = cleanEnv({ SSL_CERT_FILE: authority, NODE_USE_SYSTEM_CA: undefined, NODE_OPTIONS: undefined });

  expect((await promisify(execFile)(process.execPath, ["-e", program], { env })).stdout).toBe("inspected\n");
});

test("plain HTTP is handed to the proxy, and loopback never is", async ({ skip }) => {
  const { authority, tls } = companyCertificates(skip);
  const proxy = await inspectingProxy(tls);
  const fetch = fetchWith({
    http_proxy: `127.0.0.1:${proxy.port}`,
    HTTPS_PROXY: proxy.origin,
    NODE_EXTRA_CA_CERTS: authority,
  });
  const direct = (_request, response) => response.end("direct");
  const [plain, secure] = [await serve(direct), await serve(direct, tls)];

  expect(await (await fetch(`http://${HOST}:81/v1?a`)).text()).toBe("forwarded");
  for (const url of [plain.origin, `http://localhost:${plain.port}`, secure.origin]) {
    expect(await (await fetch(url)).text()).toBe("direct");
  }
  expect(proxy.asked).toEqual([`GET http://${HOST}:81/v1?a`]);
});

test("a proxy's trouble is told as the proxy's, without its password", async () => {
  const proxy = await inspectingProxy(undefined, { login: "me:right" });
  const at = `127.0.0.1:${proxy.port}`;

  for (const [address, url, words] of [
    [`me:hunter2@${at}`, SECURE, "needs a user name and password that it accepts. Put them in HTTPS_PROXY"],
    [`me:hunter2@${at}`, `http://${HOST}`, "Put them in HTTP_PROXY"],
    [`me:right@${at}`, `https://blocked.${HOST}`, `did not connect to blocked.${HOST} (status 403)`],
    [`me:hunter2@127.0.0.1:${await closedPort()}`, SECURE, "cannot be used (ECONNREFUSED)"],
    [`socks5://me:hunter2@${at}`, SECURE, "ALL_PROXY names a SOCKS proxy"],
    ["http://me:hunter2@", SECURE, "ALL_PROXY names no usable proxy"],
  ]) {
    const error = await fetchWith({ ALL_PROXY: address })(url).catch((thrown) => thrown);
    expect(error.message).toContain(words);
    expect(error.message).not.toContain("hunter2");
  }
});

test("Stop hangs up on a proxy that has not yet answered", async () => {
  const proxy = await inspectingProxy(undefined);
  const stop = new AbortController();
  const answer = fetchWith({ HTTPS_PROXY: proxy.origin })(`https://stalled.${HOST}`, { signal: stop.signal });
  await expect.poll(() => proxy.asked).toHaveLength(1);
  stop.abort();

  await expect(answer).rejects.toBe(stop.signal.reason);
  await expect.poll(() => proxy.sockets[0].destroyed).toBe(true);
});

test.for([
  ["*", "https://a.test", true],
  ["b.test, A.test", "https://x.a.test", true],
  [".a.test", "https://a.test", true],
  ["*.a.test", "https://x.a.test.", true],
  ["a.test", "https://not-a.test", false],
  ["a.test:443", "https://a.test", true],
  ["a.test:8443", "https://a.test", false],
  ["10.0.0.0/8", "http://10.2.3.4", true],
  ["10.0.0.0/8,10.0.0.0/99", "http://11.2.3.4", false],
  ["172.16/16", "http://172.16.3.4", true],
  ["3.4", "http://10.2.3.4", false],
  ["192.168.*;<local>", "http://192.168.1.2", true],
  ["a*b*b.test", "https://a.b.test", false],
  [`${"*".repeat(40)}b`, `https://${"a.".repeat(30)}test`, false],
  ["<local>", "http://gpu-box", true],
  ["<local>", "http://gpu.test", false],
  ["fd00::/8", "http://[fd12::1]", true],
  ["[fd12:0::1]:80", "http://[fd12::1]", true],
  [" , ", "https://a.test", false],
])("the exceptions %j cover %s: %s", ([rules, url, expected]) => {
  expect(isBypassed(new URL(url), rules)).toBe(expected);
});

test("NO_PROXY wins over the proxy variables", async () => {
  const env = { HTTPS_PROXY: "proxy.test:3128" };

  expect(`${await proxyFor(SECURE, env)}`).toBe("http://proxy.test:3128/");
  expect(await proxyFor(SECURE, { ...env, NO_PROXY: "tiller.test" })).toBeUndefined();
});

test("GNOME's proxy and its exceptions are used when no variable names one", async ({ skip }) => {
  if (process.platform !== "linux") skip("GNOME's settings are read only on Linux");
  using config = tempFolder();
  const env = {
    PATH: process.env.PATH,
    HOME: config.path,
    GSETTINGS_BACKEND: "keyfile",
    XDG_CURRENT_DESKTOP: "ubuntu:GNOME",
  };
  const set = (schema, ...rest) =>
    spawnSync("gsettings", ["set", `org.gnome.system.${schema}`, ...rest], { env }).status;
  const proxy = await inspectingProxy(undefined);
  needs(set("proxy.http", "host", "127.0.0.1") === 0, "gsettings with GNOME's schemas", skip);
  set("proxy.http", "port", `${proxy.port}`);
  set("proxy", "ignore-hosts", "['localhost', '*.inside.test']");
  expect(await proxyFor(SECURE, env)).toBeUndefined();
  set("proxy", "mode", "manual");

  expect((await proxyFor(SECURE, env)).origin).toBe(proxy.origin);
  expect(await proxyFor(new URL("https://a.inside.test"), env)).toBeUndefined();
  expect(await (await fetchWith(env)(`http://${HOST}`)).text()).toBe("forwarded");
});

test("Windows' settings are read from the registry, and its script is left to Windows", async () => {
  const lookUp = (...lines) =>
    systemProxy(SECURE, {}, "win32", async (program, _args, env) =>
      program.endsWith("reg.exe")
        ? lines.map((line) => `    ${line.replaceAll(" ", "    ")}\r\n`).join("")
        : `http://for.${new URL(env.TILLER_URL).host}:80/\r\n`,
    );
  const [on, off] = ["ProxyEnable REG_DWORD 0x1", "ProxyEnable REG_DWORD 0x0"];

  expect(await lookUp(on, "ProxyServer REG_SZ p:80", "ProxyOverride REG_SZ *.a;<local>")).toEqual({
    address: "p:80",
    bypass: "*.a;<local>",
  });
  expect(await lookUp(on, "ProxyServer REG_SZ http=p:80;https=s:81")).toMatchObject({ address: "s:81" });
  expect(await lookUp(on, "ProxyServer REG_SZ ftp=p:80")).toBeUndefined();
  expect(await lookUp(off, "ProxyServer REG_SZ p:80")).toBeUndefined();
  expect(await lookUp(off, "AutoConfigURL REG_SZ http://a.test/p.pac")).toMatchObject({
    address: `http://for.${HOST}:80/`,
  });
});

test("macOS's settings are read from scutil", async () => {
  const printed = `<dictionary> {
  ExceptionsList : <array> {
    0 : *.local
    1 : 172.16/16
  }
  HTTPEnable : 0
  HTTPProxy : off.test
  HTTPSEnable : 1
  HTTPSPort : 8080
  HTTPSProxy : proxy.test
}`;
  const lookUp = (url) => systemProxy(new URL(url), {}, "darwin", async () => printed);
  const { address, bypass } = await lookUp(SECURE);

  expect([address, bypass.trim().split(/\s+/)]).toEqual(["proxy.test:8080", ["*.local", "172.16/16"]]);
  expect(await lookUp(`http://${HOST}`)).toBeUndefined();
});
