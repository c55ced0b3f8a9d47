import { rmSync, utimesSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Contents } from "../../src/boundary/contents.ts";
import { ProtectedPaths } from "../../src/boundary/protected-paths.ts";
import { finishNow } from "../../src/boundary/slices.ts";
import { Stamped } from "../../src/boundary/stamped.ts";
import { empty, isWindows, machine, pem } from "./machine.ts";

test("it lists what the sandbox must guard, a whole folder where that counts", async () => {
  using m = machine({
    files: {
      ...empty("work/.env", "work/.env.example", "work/a/.ssh/one", "work/a/.ssh/two", "work/.vscode/.env"),
      ...empty("work/node_modules/p/.env", "work/node_modules/q/a/b.js", "work/state/.env", "work/app/main.js"),
      ...empty("work/deploy/a", "work/a/b/c.lock", "work/x.sql"),
      "work/ca.pem": pem("CERTIFICATE"),
    },
    data: "work/state",
    app: ["work/app", "work/missing"],
    protect: ["deploy/**", "**/*.lock", "*.sql", "node_modules/q/**/*.js", "absent"],
  });
  const inWork = (...paths: string[]) => paths.map((path) => m.at(`work/${path}`));
  expect(await m.boundary.survey()).toEqual({
    secrets: inWork(".env", ".vscode/.env", "a/.ssh"),
    readOnly: inWork(".vscode", "a/b/c.lock", "app", "deploy", "node_modules/q/a/b.js", "x.sql"),
    runsOnHost: inWork(".vscode"),
    dataPaths: inWork("state"),
    complete: true,
  });
});

test("a change is seen at once, however soon after the last survey", async () => {
  using m = machine({ files: empty("work/a/b/c") });
  for (let round = 0; round < 50; round++) {
    m.write("work/a/b/.envrc", "");
    expect((await m.boundary.survey()).runsOnHost).toEqual([m.at("work/a/b/.envrc")]);
    rmSync(m.at("work/a/b/.envrc"));
    expect((await m.boundary.survey()).runsOnHost).toEqual([]);
  }
});

test("a change is seen when the folder's time is put back, or when only a file's content changes", async () => {
  using m = machine({ files: empty("work/a/x", "work/.npmrc") });
  utimesSync(m.at("work/a"), 1000.5, 1000.5);
  await sleep(100);
  expect((await m.boundary.survey()).secrets).toEqual([]);
  m.write("work/a/.env", "");
  utimesSync(m.at("work/a"), 1000.5, 1000.5);
  m.write("work/.npmrc", "_authToken=abc");
  expect((await m.boundary.survey()).secrets).toEqual([m.at("work/.npmrc"), m.at("work/a/.env")]);
});

test("a folder that has settled is not read again", async () => {
  using m = machine();
  let reads = 0;
  const listings = new Stamped(() => ++reads);
  const isRemembered = () => reads === listings.get(m.at("work"));
  await expect.poll(isRemembered).toBe(true);
  const settled = reads;
  m.write("work/new", "");
  expect(listings.get(m.at("work"))).toBe(settled + 1);
});

test("outside folders that a command may read have their secrets listed, home's stores among them", async () => {
  using m = machine({ files: empty("other/.env", "home/.aws/config", "home/.cache/huggingface/token", "third/.env") });
  expect((await m.boundary.survey()).secrets).toEqual([]);
  expect((await m.boundary.survey({ also: ["other", "home", "gone"].map(m.at) })).secrets).toEqual(
    ["home/.aws", "home/.cache/huggingface/token", "other/.env"].map(m.at),
  );
});

test("a workspace that is itself a store stays there, without its keys", async () => {
  using m = machine({ root: "home/.ssh", files: empty("home/.ssh/work", "home/.ssh/work.pub") });
  expect((await m.boundary.survey()).secrets).toEqual([m.at("home/.ssh/work")]);
});

test.skipIf(isWindows)("a link is never walked through, and a new one that would run is noticed", async () => {
  using m = machine({
    files: empty("other/.env", "work/settings"),
    links: { "work/out": "../other", "work/.env": "settings", "work/id_rsa": ".", "work/.envrc": "nowhere" },
  });
  expect(await m.boundary.survey()).toMatchObject({
    secrets: [m.at("work/settings")],
    runsOnHost: [m.at("work/.envrc")],
    readOnly: [],
  });
});

test("in a tree past the bound, the upper folders are covered and the gap is admitted", () => {
  using m = machine({ files: empty("work/a/b/c/.env", "work/z/.env") });
  const [home, root] = [m.at("home"), m.at("work")];
  const protectedPaths = new ProtectedPaths(root, home, []);
  const contents = new Contents({ home, env: {}, dataPaths: [], protectedPaths, nameOf: (path) => path });
  expect(finishNow(contents.of(root, { folders: 3, entries: 100 }))).toMatchObject({
    secrets: new Set([m.at("work/z/.env")]),
    complete: false,
  });
});
