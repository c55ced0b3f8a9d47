import { join } from "node:path";
import { openStore } from "@tiller/store";
import { says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp } from "./app.ts";

async function startWithLongLog() {
  const app = await startApp({ model: [says("One."), says("Two.")] });
  await app.send("First");
  await app.runtime.close();
  const store = openStore(join(app.home.path, "checkpoints.sqlite"));
  const notice = { at: new Date().toISOString(), chatId: app.chatId, turnId: null, type: "notice", text: "Filler." };
  const first = store.landmarks.end(app.chatId) + 1;
  const events = Array.from({ length: 6000 }, (_, index) => ({ seq: first + index, ...notice }));
  store.log.append(events, { durable: false, clearPartial: false });
  store.close();
  await app.restart();
  await app.runtime.call("chats.list", {});
  return app;
}

test("while a long log is read, other work goes on, and the calls that wait for it keep their order", async () => {
  await using app = await startWithLongLog();
  const done = [];
  const waiting = ["One", "Two"].map((title) => app.call("chats.rename", { title }).then(() => done.push(title)));
  await new Promise(setImmediate);
  await app.call("events.page");
  done.push("page");
  await Promise.all(waiting);
  expect(done).toEqual(["page", "One", "Two"]);

  await app.send("Second");
  expect(
    app.model.requests
      .at(-1)
      .messages.slice(1)
      .map(({ content }) => content),
  ).toEqual(["First", "One.", "Second"]);
});

test("closing ends the reading of a long log", async () => {
  await using app = await startWithLongLog();
  const refused = expect(app.call("chats.sent")).rejects.toMatchObject({ code: "unavailable" });
  await app.runtime.close();
  await refused;
});
