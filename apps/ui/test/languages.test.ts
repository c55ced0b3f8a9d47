import { expect, test } from "vitest";
import { firstSpoken } from "../src/strings/choose.ts";
import { en } from "../src/strings/en/index.ts";

const leaves = (value, path = "") =>
  value && typeof value === "object"
    ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}.${key}`))
    : [[path, value]];

test("the user's choice comes first, then the system's languages in order, then English", () => {
  expect(firstSpoken(["es", "ru-RU"])).toBe("es");
  expect(firstSpoken(["system", "de-DE", "zh-Hans-CN", "en-US"])).toBe("zh");
  expect(firstSpoken(["system", "de-DE"])).toBe("en");
});

test.for(["ru", "zh", "es"])("%s has every message, and no sentence is left in English", async (language) => {
  const { messages } = await import(`../src/strings/${language}/index.ts`);
  const translated = new Map(leaves(messages));
  expect([...translated.keys()].sort()).toEqual(
    leaves(en)
      .map(([path]) => path)
      .sort(),
  );
  const isSentence = (text) => typeof text === "string" && /^[A-Z][a-z]+( [a-z]+){2}/.test(text);
  expect(leaves(en).filter(([path, text]) => isSentence(text) && translated.get(path) === text)).toEqual([]);
});
