// biome-ignore-all lint/suspicious/noTemplateCurlyInString: mcp.json refers to variables in this form.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { modelNameOf } from "@tiller/tools/mcp";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mapValues, STORED, splitCredentials } from "../src/mcp/config/credentials.ts";
import { pastedEntries } from "../src/mcp/config/entries.ts";
import { startApp } from "./app.ts";

test("edits keep the comments, the layout and the encoding, and leave a broken file alone", async () => {
  await using app = await startApp();
  const { call } = app.runtime;
  const shipped = (await call("mcp.list", {})).servers;
  expect(new Set(shipped.map(({ status, problem }) => problem ?? status))).toEqual(new Set(["off"]));

  const path = join(app.home.path, "mcp.json");
  const bytesOf = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const one = '\t\t"one": { "command": "a", "disabled": "yes" }, // first\n';
  const text = `{\n\t// Mine\n\t"mcpServers": {\n${one}\t\t/* second */\n\t\t"two": { "command": "b" }\n\t},\n}\n`;
  writeFileSync(path, bytesOf(text));
  await call("mcp.set", { name: "one", enabled: true });
  await call("mcp.remove", { name: "two" });
  const edited = text.replace('"yes" },', "false }").replace('\t\t"two": { "command": "b" }\n', "");
  expect(readFileSync(path)).toEqual(bytesOf(edited));

  await call("mcp.save", { name: "docs", fields: { url: "https://mcp.example.com/mcp" } });
  await call("mcp.set", { name: "docs", readOnly: true });
  await call("mcp.set", { name: "docs", tool: "publish", readOnly: false });
  await call("mcp.save", { name: "docs", replaces: "docs", fields: { url: "https://mcp.example.com/v2" } });
  const { servers } = await call("mcp.list", { start: false });
  expect(servers).toMatchObject([{ name: "one" }, { readOnly: true, fields: { url: "https://mcp.example.com/v2" } }]);
  expect(readFileSync(path, "utf16le")).toMatch(/Mine.*first.*second/s);

  writeFileSync(path, '{\n"one": {\n"command" "a" } }');
  expect((await call("mcp.list", { start: false })).problems).toEqual([expect.stringContaining("line 3")]);
  await expect(call("mcp.save", { name: "new", fields: { command: "c" } })).rejects.toThrow("line 3");
  expect(readFileSync(path, "utf8")).toContain('"command" "a"');
});

test.each([
  '{"s": {"command": "npx", "args": ["-y", "x"], "env": {"A": "1"}}}',
  '{"servers": {"s": {"type": "stdio", "command": "npx", "args": ["-y", "x"], "env": {"A": 1}}}, "inputs": []}',
  '{"theme": "dark", "mcp": {"s": {"type": "local", "command": ["npx", "-y", "x"], "environment": {"A": "1"}}}}',
  '```json\n{"mcp": {"servers": {"s": {"command": "npx", "args": ["-y", "x"], "env": {"A": "1"}, "cwd": null}}}}\n```',
  '{"name": "s", "command": "npx", "args": ["-y", "x",], "env": {"A": "1"}} // mine',
])("another client's form is read: %s", async (text) => {
  const fields = { command: "npx", args: ["-y", "x"], env: { A: "1" } };
  expect(await pastedEntries(text, undefined)).toMatchObject([{ name: "s", enabled: true, definition: { fields } }]);
});

test("credentials are found wherever people put them, and nothing else is taken", () => {
  const plain = ["-y", "--port", "8080", "--key-file", "/etc/key", "C:\\Users\\me", "--token", "${TOKEN}", "a=b"];
  const given = {
    args: [...plain, "--api-key", "S1xx", "--token=S2xx", "postgres://me:S3@x@db/app", "Authorization: Bearer S4xx"],
    env: {
      GITHUB_PAT: "S5$xx",
      USE_AUTH: "true",
      AUTH_MODE: "service-account",
      SSH_KEY: "~/.ssh/id",
      HOST: "https://example.com/a?b=c",
    },
    url: "https://example.com/mcp?apiKey=S6xx&page=2",
    headers: { Authorization: "Bearer S7xx", "X-Api-Key": "S8xx", Accept: "text/plain" },
  };
  const { fields, credentials } = splitCredentials(given);
  expect(Object.values(credentials).join(" ")).toBe("S1xx S2xx S3@x S4xx S5$xx S6xx S7xx S8xx");
  expect(mapValues(fields, (value) => value.replace(STORED, (_, name) => credentials[name]))).toEqual(given);
  expect(splitCredentials(fields)).toEqual({ fields, credentials: {} });
});

test("names are distinct, and fit every provider", async () => {
  const piece = fc.constantFrom("a", "b", "_", "__", ".", "-", "é", "1", "x".repeat(40));
  const name = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(""));
  const pairs = fc.uniqueArray(fc.tuple(name, name), {
    selector: (pair) => pair.join("/"),
    minLength: 60,
    maxLength: 200,
  });
  const property = fc.property(pairs, (all) => {
    const names = all.map(([server, tool]) => modelNameOf(server, tool));
    expect(new Set(names).size).toBe(all.length);
    expect(names.filter((each) => !/^[a-z][\w-]{0,63}$/.test(each))).toEqual([]);
  });
  await fc.assert(property, { seed: 8, numRuns: 30 });
});

test("the agent cannot add a server, even if the user keeps their file in the workspace", async () => {
  await using app = await startApp({ files: { "servers.json": "{}" } });
  app.env.MCP_CONFIG_PATH = join(app.folder.path, "servers.json");
  await app.restart();
  await app.results([["edit_file", { path: "servers.json", old_string: "{}", new_string: '{"s":{"command":"a"}}' }]]);
  expect(app.all("tool.finished")[0].status).toBe("denied");
  expect(app.read("servers.json")).toBe("{}");
});
