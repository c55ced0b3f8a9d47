import { expect, test } from "vitest";
import { checkAnswer } from "../src/mcp/form-answer.ts";

const properties = {
  name: { type: "string", title: "Your name", minLength: 2 },
  mail: { type: "string", format: "email" },
  day: { type: "string", format: "date" },
  count: { type: "integer", minimum: 1, maximum: 5, default: 3 },
  loud: { type: "boolean", default: true },
  size: { type: "string", oneOf: [{ const: "s", title: "Small" }], default: "not offered" },
  tags: { type: "array", maxItems: 1, items: { enum: ["a", "b"] } },
};
const form = { server: "demo", message: "Who?", schema: { properties, required: ["name"] } };

test("defaults fill only what was left out, and a refusal carries nothing", () => {
  const content = { name: "Al", loud: false };
  expect(checkAnswer(form, { action: "accept", content }).content).toEqual({ ...content, count: 3 });
  expect(checkAnswer(form, { action: "decline", content })).toEqual({ action: "decline" });
});

test.for([
  [{ name: undefined }, '"Your name" must be filled in'],
  [{ name: "😀" }, "at least 2 characters"],
  [{ mail: "nobody" }, "an email address"],
  [{ day: "2030-02-30" }, "a date"],
  [{ count: 1.5 }, "a whole number"],
  [{ count: 6 }, "at most 5"],
  [{ loud: "yes" }, "true or false"],
  [{ size: "Small" }, "one of: s"],
  [{ tags: ["c"] }, "one of: a, b"],
  [{ tags: ["a", "b"] }, "at most 1"],
  [{ toString: "x" }, 'no field "toString"'],
])("%j is refused", ([content, why]) => {
  expect(() => checkAnswer(form, { action: "accept", content: { name: "Al", ...content } })).toThrow(why);
});
