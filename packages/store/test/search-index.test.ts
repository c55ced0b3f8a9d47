import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { SearchIndex } from "../src/search/search-index.ts";
import { openStore } from "../src/store.ts";

test("a long chat leaves the index in steps, which can be cut short and taken up again", async () => {
  using folder = tempFolder();
  const store = openStore(undefined);
  const at = new Date().toISOString();
  const chat = { id: "a", name: null, title: "", workspace: "/", mode: "ask", profileId: null, effort: null };
  const message = { chatId: "a", turnId: "t", type: "message.completed", role: "user", text: "zqxwordjv" };
  const events = Array.from({ length: 120 }, (_, index) => ({ seq: index + 1, at, ...message }));
  store.log.createChat({ ...chat, status: "idle", createdAt: at, updatedAt: at }, events);
  const index = new SearchIndex(store.log, folder.path, (text) => text);
  const isKept = () => readdirSync(folder.path).some((name) => readFileSync(join(folder.path, name)).includes("xword"));
  await expect.poll(async () => (await index.search("zqxwordjv")).hits[0]?.count).toBe(120);

  await expect(index.forget("a", AbortSignal.abort())).rejects.toThrow("aborted");
  await index.forget("a", new AbortController().signal);
  index.close();
  store.close();
  expect(isKept()).toBe(false);
});
