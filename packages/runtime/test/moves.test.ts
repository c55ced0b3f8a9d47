import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { calls, says, tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { cameAlong } from "../src/moves/places.ts";
import { allowFor, startApp } from "./app.ts";

const write = (path, content) => calls("write_file", { path, content });
const always = { onApproval: allowFor("workspace") };

async function chatIn(app, workspace) {
  return (await app.runtime.call("chats.create", { workspace })).id;
}

async function rulesIn(app, workspace) {
  const { rules, workspaces } = await app.runtime.call("permissions.list", {});
  const decisions = rules.filter((rule) => rule.workspace === workspace).map(({ decision }) => decision);
  return { decisions: decisions.sort(), trusted: workspaces.find(({ path }) => path === workspace)?.trusted ?? false };
}

async function guard(app, workspace) {
  await app.runtime.call("rules.deny", { workspace, command: "git push" });
  await app.runtime.call("workspaces.trust", { workspace, trusted: true });
}

test("a chat is told where its folder went, and goes on with undo, its siblings and only the rules that forbid", async () => {
  using top = tempFolder({ "old/a.txt": "one\n", "old/inner/b.txt": "", "other/c.txt": "" });
  const [old, now] = [join(top.path, "old"), join(top.path, "néw place")];
  await using app = await startApp({ model: [write("a.txt", "two\n"), write("made.txt", "x\n"), says("Done.")] });
  const [sibling, inner] = [await chatIn(app, old), await chatIn(app, join(old, "inner"))];
  app.chatId = await chatIn(app, old);
  const first = await app.send("Change it", always);
  await guard(app, old);
  const move = (workspace) => app.call("chats.setWorkspace", { workspace });
  await expect(move(join(top.path, "other"))).rejects.toThrow("is still at");

  // As a copy to another disk leaves it: other inodes, times and modes.
  cpSync(old, now, { recursive: true });
  for (const name of ["a.txt", "made.txt", "inner/b.txt"]) chmodSync(join(now, name), 0o755);
  rmSync(old, { recursive: true });
  const order = async () => (await app.runtime.call("chats.list", {})).chats.map(({ id }) => id);
  const before = await order();
  expect(await app.call("chats.getWorkspace")).toEqual({ workspace: old, missing: true });
  await expect(move(join(top.path, "nowhere"))).rejects.toThrow("does not exist");
  expect(await move(now)).toMatchObject({ chat: { workspace: now }, others: 2 });
  await app.restart();

  expect((await app.call("chats.get", { chatId: sibling })).workspace).toBe(now);
  expect((await app.call("chats.get", { chatId: inner })).workspace).toBe(join(now, "inner"));
  expect(await order()).toEqual(before);
  expect(await rulesIn(app, now)).toEqual({ decisions: ["deny"], trusted: false });
  expect(await app.call("changes.undo")).toMatchObject({ restored: ["a.txt", "made.txt"], conflicts: [] });
  expect(readFileSync(join(now, "a.txt"), "utf8")).toBe("one\n");
  expect(statSync(join(now, "a.txt")).mode).toBe(statSync(join(now, "inner/b.txt")).mode);
  expect(await app.call("changes.redo")).toMatchObject({ restored: ["a.txt", "made.txt"], conflicts: [] });

  app.model.push(says("Here."), says("Still here."));
  await app.send("Where are we?");
  await app.send("And now?");
  const [system, ...rest] = app.model.requests.at(-1).messages.map(({ content }) => content ?? "");
  expect(system).toContain(now);
  expect(system).not.toContain(old);
  expect(rest.join().split("The workspace has moved")).toHaveLength(2);
  expect(rest.join()).not.toContain("has been removed");
  expect((await app.call("chats.fork", { turnId: first.turnId })).chat.workspace).toBe(now);
  expect(existsSync(old)).toBe(false);
});

test("a stick at a new path keeps its chats, scratch folders, rules and a waiting approval, with no question", async () => {
  using top = tempFolder({ "E/shop/a.txt": "one\n" });
  const at = (path) => join(top.path, path);
  const script = [write("s.txt", "s\n"), says("Done."), write("a.txt", "two\n"), says("Done.")];
  await using app = await startApp({ env: { TILLER_HOME: at("E/Tiller/.agent_state") }, model: script });
  const [stayed, scratch] = [app.chatId, await chatIn(app)];
  app.chatId = scratch;
  await app.send("Note it", always);
  app.chatId = await chatIn(app, at("E/shop"));
  await app.send("Change it", always);
  await guard(app, at("E/shop"));
  app.model.push(calls("delete_path", { path: "a.txt" }), says("Gone."));
  const { id } = await app.start("Delete it");
  const { approvalId } = await app.next("approval.requested", 3);

  await app.runtime.close();
  renameSync(at("E"), at("F"));
  app.env.TILLER_HOME = at("F/Tiller/.agent_state");
  await app.restart();

  expect(await app.call("chats.getWorkspace")).toEqual({ workspace: at("F/shop"), missing: false });
  expect((await app.call("chats.get", { chatId: stayed })).workspace).toBe(app.folder.path);
  expect(await rulesIn(app, at("F/shop"))).toEqual({ decisions: ["allow", "deny"], trusted: true });
  expect(await rulesIn(app, at("E/shop"))).toEqual({ decisions: [], trusted: false });
  await app.call("approvals.resolve", { approvalId, decision: "allow" });
  expect((await app.finished({ id })).status).toBe("completed");
  expect(existsSync(at("F/shop/a.txt"))).toBe(false);
  await app.call("changes.undo");
  expect(readFileSync(at("F/shop/a.txt"), "utf8")).toBe("one\n");

  const { workspace } = await app.call("chats.get", { chatId: scratch });
  expect(workspace).toBe(at(`F/Tiller/.agent_state/scratch/${scratch}`));
  expect(await app.call("changes.undo", { chatId: scratch })).toMatchObject({ restored: ["s.txt"] });
  expect(existsSync(at("E"))).toBe(false);
});

test("paths from another system are followed, but never from one home into another", () => {
  using top = tempFolder();
  const at = (path) => join(top.path, path);
  for (const path of ["stick/code/shop", "bo/shop"]) mkdirSync(at(path), { recursive: true });
  const move = { from: "E:\\Tiller\\.agent_state", to: at("stick/Tiller/.agent_state"), home: at("bo") };
  expect(cameAlong("E:\\code\\shop", move)).toEqual({ path: at("stick/code/shop"), isScratch: false });
  expect(cameAlong("E:\\Tiller\\.agent_state\\scratch\\1", move).path).toBe(join(move.to, "scratch", "1"));
  for (const path of ["C:\\code\\shop", "E:\\code\\gone"]) expect(cameAlong(path, move)).toBeUndefined();
  const homes = { from: "/no/ann/Tiller/.agent_state", to: at("bo/Tiller/.agent_state"), home: at("bo") };
  expect(cameAlong("/no/ann/shop", homes)).toBeUndefined();
});
