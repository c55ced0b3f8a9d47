import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "vitest";

export const shell = (command) => ["shell", { command }];
export const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join("");

/** Everything in a folder that undo promises to bring back, by path. */
export function snapshot(root, folder = "") {
  const tree = {};
  for (const name of readdirSync(join(root, folder)).sort()) {
    const path = folder ? `${folder}/${name}` : name;
    const absolute = join(root, path);
    const stats = lstatSync(absolute);
    const mode = (stats.mode & 0o7777).toString(8);
    if (stats.isSymbolicLink()) tree[path] = `link ${readlinkSync(absolute)}`;
    else if (stats.isDirectory()) Object.assign(tree, { [path]: `folder ${mode}` }, snapshot(root, path));
    else tree[path] = `file ${mode} ${readFileSync(absolute, "latin1")}`;
  }
  return tree;
}

export const treeOf = (app) => snapshot(app.folder.path);

/** The user, at their own terminal. */
export function asUser(app, command) {
  return execFileSync("sh", ["-c", command], { cwd: app.folder.path, encoding: "utf8", stdio: "pipe" });
}

/** Has the model make these calls, and gives the turn's id. A string is a command that must succeed. */
export async function turn(app, ...calls) {
  const batch = calls.map((call) => (typeof call === "string" ? shell(`(${call}) && echo succeeded`) : call));
  const results = await app.results(batch, { unattended: true, yes: true, allow: ["host"] });
  for (const [index, call] of calls.entries())
    if (typeof call === "string") expect(results[index]).toMatch("succeeded");
  return app.all("turn.started").at(-1).turnId;
}

/** Makes a call in another process. Gives how it ended and, if it lived, its result and how many changes it made. */
export async function callInChild(app, method, { killAt, params, ...options } = {}) {
  const job = { method, params: { chatId: app.chatId, ...params }, workspace: app.folder.path, killAt };
  const child = spawn(process.execPath, [join(import.meta.dirname, "undo-child.ts"), JSON.stringify(job)], {
    env: app.env,
    stdio: ["ignore", "pipe", "inherit"],
    ...options,
  });
  const [output, [, signal]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  return { signal, ...JSON.parse(output || "{}") };
}
