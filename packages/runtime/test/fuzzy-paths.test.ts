import { seededRandom } from "@tiller/testkit";
import { go, single } from "fuzzysort";
import { expect, test } from "vitest";
import { bestPaths } from "../src/attachments/fuzzy-paths.ts";

const NAMES = ["src", "Café", "my docs", "README.md", "отчёт", "chatList.tsx", "it`s", "a-b_c", "2024"];

test("filtering and searching in batches finds matches as good as one search of every path", async () => {
  const random = seededRandom(3);
  const name = () => NAMES[Math.floor(random() * NAMES.length)];
  const paths = Array.from({ length: 5000 }, (_, index) => `${name()}/${name()}/${index}${name()}`);
  for (const query of ["s", "cafe", "É", "CHL", "docs  src ", "отчет", "it's", "4999", "zz"]) {
    const scoreOf = (path) => single(query, path).score;
    const wanted = go(query, paths, { limit: 30, threshold: 0 }).map(({ target }) => scoreOf(target));
    const found = (await bestPaths(paths, query, 30)).map(({ path }) => scoreOf(path));
    expect([query, found]).toEqual([query, wanted]);
  }
});
