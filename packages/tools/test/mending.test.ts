import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mendJson } from "../src/calls/mend-json.ts";
import { mendName } from "../src/calls/mend-name.ts";
import { runsUntilStopped } from "../src/commands/long-running.ts";
import { failureOf } from "../src/tool-error.ts";

test.each([
  ["{'path': 'it\\'s \"a\"', 'all': True,}", { path: 'it\'s "a"', all: true }],
  ['```json\n{path: "a" limit: 3}\n```', { path: "a", limit: 3 }],
  ['{"content": "one\n\ttwo // {"}', { content: "one\n\ttwo // {" }],
  ['{"options": ["a", "b",]}', { options: ["a", "b"] }],
])("sloppy JSON is read: %s", async (text, value) => {
  expect(await mendJson(text)).toEqual(value);
});

test.each([
  '{"path": "C:\\Users\\new"}',
  '{"command": "echo "hi" there"}',
  '{"path": }',
  '{"path": a.txt}',
  '{"a": 1}{"a": 2}',
  '{"a": [1, ...]}',
])("JSON that needs a guess is not: %s", async (text) => {
  expect(await mendJson(text)).toBeUndefined();
});

test("mending never changes a string, and never closes what was cut off", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."\"'\\{}[],: \n`$a1é") });
  await fc.assert(
    fc.asyncProperty(fc.record({ path: text, list: fc.array(text), content: text }), async (value) => {
      const json = JSON.stringify(value);
      expect(await mendJson(`${json.slice(0, -1)},}`)).toEqual(value);
      for (let end = 0; end < json.length; end++) expect(await mendJson(json.slice(0, end))).toBeUndefined();
    }),
    { seed: 6, numRuns: 100 },
  );
});

test("a name is mended only where it can mean one offered tool", () => {
  const offered = ["read_file", "shell", "set_user"];
  for (const name of ["ReadFile", "functions.read_file", "read_file<|channel|>x", "read_files", "raed_file", "Read"]) {
    expect(mendName(name, offered), name).toBe("read_file");
  }
  for (const name of ["get_user", "write", "remove_file", ""]) expect(mendName(name, offered), name).toBeUndefined();
});

test("servers and watchers are told from slow commands", () => {
  const isServer = (line) => runsUntilStopped({ parts: [{ words: line.split(" ") }] });
  const servers = ["npm run dev", "npx vite", "python3 -m http.server", "tail -f log", "node src/server.js"];
  expect(servers.filter(isServer)).toEqual(servers);
  expect(["npm test", "vite build", "docker compose up -d", "sleep 99", "tail log"].filter(isServer)).toEqual([]);
});

test("a failure's kind comes from its code or its cause, never from its words", () => {
  const coded = (code) => Object.assign(new Error("x"), { code });
  const errors = [coded("EBUSY"), new Error("x", { cause: coded("ENOSPC") }), new Error("ENOENT: timeout")];
  expect(errors.map((error) => failureOf(error).errorKind)).toEqual(["transient", "blocked", "other"]);
});
