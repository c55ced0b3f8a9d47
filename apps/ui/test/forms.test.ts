import { expect, test } from "vitest";
import { contentOf, fieldsOf, problemOf } from "../src/elicitation/form.ts";
import * as server from "../src/mcp/server-draft.ts";

const fieldOf = (schema) => fieldsOf({ properties: { x: schema }, required: ["x"] })[0];

test("a form that is left alone sends its defaults, with their types, and nothing for an empty field", () => {
  const fields = fieldsOf({
    properties: {
      count: { type: "integer", default: 0 },
      agree: { type: "boolean" },
      note: { type: "string" },
      when: { type: "string", format: "date-time", default: "2026-03-01T10:20:30+02:00" },
      old: { type: "string", enum: ["a", "b"], enumNames: ["A", "B"], default: "b" },
      many: { type: "array", items: { anyOf: [{ const: "r", title: "Red" }] }, default: ["r", "gone"] },
    },
  });
  expect(fields.flatMap(({ options }) => options.map(({ title }) => title))).toEqual(["A", "B", "Red"]);
  expect(contentOf(fields, [])).toEqual({
    count: 0,
    agree: false,
    when: "2026-03-01T08:20:30.000Z",
    old: "b",
    many: ["r"],
  });
});

test.for([
  [{ type: "string" }, "", "Fill this in."],
  [{ type: "string", maxLength: 1 }, "😀", undefined],
  [{ type: "integer" }, "1.5", "Enter a whole number."],
  [{ type: "number" }, " ", "Enter a number."],
  [{ type: "number", minimum: 0 }, "-1", "Enter 0 or more."],
  [{ type: "array", minItems: 1, items: { enum: ["a"] } }, [], "Choose at least 1."],
])("%j with %j: %s", ([schema, entry, problem]) => {
  expect(problemOf(fieldOf(schema), entry)).toBe(problem);
});

test("editing a server keeps what lines cannot hold", () => {
  const saved = { name: "a", fields: { command: "node", args: ["-e", "one\ntwo", ""], env: { PEM: "a\nb" } } };
  const draft = { ...server.draftOf(saved), timeout: "5" };
  expect(Object.values(server.problemsOf(draft, saved)).filter(Boolean)).toEqual([]);
  expect(server.fieldsOf(draft, saved)).toEqual({ ...saved.fields, transport: "stdio", timeout: 5 });
});

test.for([
  ['npx -y files "C:\\My Files"', "npx", "-y\nfiles\nC:\\My Files"],
  ["C:\\Program Files\\node.exe", "C:\\Program Files\\node.exe", ""],
])("the command line %s", ([line, command, args]) => {
  expect(server.withCommandSplit({ ...server.draftOf(), command: line })).toMatchObject({ command, args });
});
