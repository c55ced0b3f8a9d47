import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { calls, repoRoot, says } from "@tiller/testkit";
import { expect } from "vitest";

export const shell = (command, more = {}) => ["shell", { command, ...more }];
export const write = (path, content) => ["write_file", { path, content }];
export const everything = { unattended: true, yes: true, allow: ["host"] };
export const builtRuntime = join(repoRoot, "dist", "runtime.js");
export const isWindows = process.platform === "win32";
export const lastTurn = (app) => app.all("turn.started").at(-1).turnId;
export const at = (app, path) => join(app.folder.path, path);

/** A `?` marks what is uncertain, and a `!` what has a gap. */
export async function listed(app, params) {
  const { files } = await app.call("changes.list", params);
  return files.map(({ change, path, uncertain, gap }) => `${change} ${path}${uncertain ? "?" : ""}${gap ? "!" : ""}`);
}

/** One turn with a step for each entry: a call, or something that the user does while the model thinks. */
export async function steps(app, entries) {
  let acts = [];
  for (const entry of [...entries, null]) {
    if (typeof entry === "function") {
      acts.push(entry);
      continue;
    }
    const own = acts;
    acts = [];
    app.model.push(async () => {
      for (const act of own) await act();
      return entry ? calls(...entry) : says("Done.");
    });
  }
  await app.send("Go", everything);
}

/** The effect on the card that a call brings up, which is then denied. Undefined if it ran unasked. */
export async function cardFor(app, call) {
  const cards = [];
  await app.results([call], {
    onApproval({ effects }) {
      cards.push(...effects);
      return { decision: "deny" };
    },
  });
  return cards[0];
}

export const gapKinds = (card) => card && (card.undoGaps ?? []).map(({ kind }) => kind);

/** A second runtime on the app's data folder, in a process of its own. It shares the app's model. */
export function startProcess(app, { uid, env = {}, prefix = [] } = {}) {
  const options = { env: { ...app.env, ...env }, uid, gid: uid, stdio: ["pipe", "pipe", "inherit"] };
  const [program, ...args] = [...prefix, process.execPath, builtRuntime];
  const child = spawn(program, args, options);
  const exited = once(child, "exit");
  const messages = [];
  createInterface({ input: child.stdout }).on("line", (line) => messages.push(JSON.parse(line)));
  let serial = 0;
  const other = {
    model: app.model,
    chatId: "",
    all: (type) => messages.map(({ params }) => params).filter((event) => event?.type === type),
    async call(method, params = {}) {
      const id = ++serial;
      const chat = other.chatId ? { chatId: other.chatId } : {};
      child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params: { ...chat, ...params } })}\n`);
      await expect.poll(() => messages.some((message) => message.id === id)).toBe(true);
      const { result, error } = messages.find((message) => message.id === id);
      if (error) throw new Error(error.message);
      return result;
    },
    async newChat() {
      other.chatId = (await other.call("chats.create", { workspace: app.folder.path, mode: "auto" })).id;
    },
    async send(text, turnOptions) {
      const { id } = await other.call("turns.start", { text, ...turnOptions });
      await expect.poll(() => other.all("turn.finished").some(({ turnId }) => turnId === id)).toBe(true);
    },
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
    async [Symbol.asyncDispose]() {
      child.stdin.end();
      await exited;
    },
  };
  return other;
}
