import { realpathSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FileError } from "../../src/file-error.ts";
import { empty, isWindows, machine } from "./machine.ts";

test("a path is inside, outside or forbidden, however it is written", () => {
  using m = machine({ files: empty("work/a.txt", "work-2/b.txt") });
  expect(m.reading("sub/../a.txt")).toEqual({ path: "a.txt", zone: "workspace", secret: false });
  expect(m.reading(m.at("work")).path).toBe(".");
  expect(m.reading("..dots/new").zone).toBe("workspace");
  expect(m.reading("../work-2/b.txt")).toMatchObject({ path: m.at("work-2/b.txt"), zone: "outside" });
  expect(m.reading("~/notes").path).toBe(m.at("home/notes"));
  expect(m.reading("../data/checkpoints.sqlite").zone).toBe("forbidden");
  expect(m.boundary.absolute(m.writing("new/b.txt"))).toBe(m.at("work/new/b.txt"));
});

test("a path that cannot be one gets a clear error", () => {
  using m = machine();
  expect(() => m.reading("a\0b")).toThrow(FileError);
  expect(() => m.reading("a/".repeat(100_000))).toThrow("too long");
});

describe.skipIf(isWindows)("links, which Windows makes only with a privilege", () => {
  const setup = {
    files: empty("data/logs/x", "away/deep/x", "work/real/inner/x"),
    links: {
      "work/out": "../away/deep",
      "work/logs": "../data/logs",
      "work/dangling": "../data/new",
      "work/in": "real/inner",
      "work/loop": "loop",
    },
  };

  test("a link is judged by its target, also a dangling one, and `..` leaves the target", () => {
    using m = machine(setup);
    expect(m.reading("out/../x")).toMatchObject({ path: m.at("away/x"), zone: "outside" });
    expect(m.reading("logs/../config.json").zone).toBe("forbidden");
    expect(m.writing("missing/../logs/new").zone).toBe("forbidden");
    expect(m.writing("dangling").zone).toBe("forbidden");
    expect(() => m.reading("loop")).toThrow("loop is a link that leads back to itself");
  });

  test("a link itself can be deleted, but not what is behind it", () => {
    using m = machine(setup);
    expect(m.removing("logs")).toEqual({ path: "logs", zone: "workspace", secret: false });
    expect(m.removing("logs/").zone).toBe("forbidden");
    expect(m.removing("logs/x").zone).toBe("forbidden");
  });

  test("any path that exists ends where the OS says", async () => {
    using m = machine(setup);
    const name = fc.constantFrom("..", ".", "out", "logs", "in", "real", "work", "x");
    let compared = 0;
    const property = fc.property(fc.array(name, { minLength: 1, maxLength: 5 }), (names) => {
      let real: string;
      try {
        real = realpathSync.native(`${m.at("work")}/${names.join("/")}`);
      } catch {
        return;
      }
      compared++;
      expect(m.boundary.absolute(m.reading(names.join("/")))).toBe(real);
    });
    await fc.assert(property, { seed: 3, numRuns: 1500 });
    expect(compared).toBeGreaterThan(200);
  });

  test("a protected path holds under its link's name and its own", () => {
    using m = machine({ files: empty("work/real/a"), links: { "work/conf": "real" }, protect: ["conf/**"] });
    for (const path of ["conf/a", "real/a", "real/new"]) expect(m.writing(path).zone, path).toBe("forbidden");
    expect(m.removing("conf").zone).toBe("forbidden");
  });
});

test.runIf(process.platform === "linux")("/proc and /dev/fd are no way round", () => {
  using m = machine({ links: { "work/p": "/proc/self" } });
  for (const path of [`/proc/self/root${m.at("home")}`, "p/cwd/x", "/proc/self/cwd", "/dev/fd/0", "/dev/stdin"]) {
    expect(m.reading(path).zone, path).toBe("forbidden");
  }
  for (const path of ["/proc/self/environ", "p/environ", "/proc/thread-self/environ", "/proc/self/mem"]) {
    expect(m.reading(path).secret, path).toBe(true);
  }
  expect(m.reading("/proc/meminfo")).toMatchObject({ zone: "outside", secret: false });
});

test("a scratch workspace in the data folder works like any other, and its neighbours stay closed", () => {
  using m = machine({ root: "app/.tiller/scratch/1", data: "app/.tiller", app: ["app"] });
  expect(m.writing("notes.txt")).toEqual({ path: "notes.txt", zone: "workspace", secret: false });
  expect(m.writing(".envrc").sensitive).toBe("runs-on-host");
  expect(m.reading("../2/notes.txt").zone).toBe("forbidden");
});

test("opening the data folder as a workspace does not open it", () => {
  using m = machine({ root: "data" });
  expect(m.reading("config.json").zone).toBe("forbidden");
});

test("a data folder or app file in the workspace cannot be changed, nor can the folder above it", () => {
  using m = machine({ data: "work/var/state", app: ["work/app/prompts"] });
  expect(m.reading("var/state/x").zone).toBe("forbidden");
  expect(["var", "app/prompts/base.md"].map((path) => m.reading(path).zone)).toEqual(["workspace", "workspace"]);
  for (const path of ["var", "app", "app/prompts/base.md"]) expect(m.removing(path).zone, path).toBe("forbidden");
  expect(m.writing("var/other").zone).toBe("workspace");
});

test("PROTECTED_PATHS stop writes to matches, to what is below them and to folders that hold one", () => {
  using m = machine({
    files: empty("work/a/b/.x.lock", "work/c/d", "work/deploy/prod/x"),
    protect: ["**/*.lock", "./deploy/prod/", "*.{sql,db}", "app/[id]", "TOP/etc/*.conf", "later/on/**", " "],
  });
  const refused = ["new.lock", "a", "deploy", "deploy/prod/n/m", "x.db", "app/[id]/p", "../etc/a.conf", "later"];
  for (const path of refused) expect(m.removing(path).zone, path).toBe("forbidden");
  for (const path of ["c", "a/b/y", "deploy/production", "c/x.sql"])
    expect(m.removing(path).zone, path).toBe("workspace");
  expect(m.reading("x.db").zone).toBe("workspace");
});

test("another case is the same path just where the disk says so", () => {
  using m = machine({ files: empty("work/build/x"), protect: ["build", "caf\u00e9"] });
  const same = m.exists("work/BUILD") || process.platform !== "linux";
  expect(m.writing("BUILD/x").zone).toBe(same ? "forbidden" : "workspace");
  expect(m.writing("cafe\u0301/x").zone).toBe(same ? "forbidden" : "workspace");
  expect(m.reading("../DATA/x").zone).toBe(same ? "forbidden" : "outside");
});
