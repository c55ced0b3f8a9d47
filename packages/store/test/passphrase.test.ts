import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cleanEnv, tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { SecretStore } from "../src/secrets/secret-store.ts";
import { privateSession } from "./secret-service.ts";

const passphrase = "caf\u00e9 au lait";
const open = (folder, env = cleanEnv()) => new SecretStore({ folder: folder.path, env });
const code = (promise) => promise.catch((error) => error.code);

test("a passphrase is set, opens a copy elsewhere, is changed under another process, and is forgotten", async () => {
  using folder = tempFolder({ "secrets.json.damaged-1": "old" });
  using stick = tempFolder();
  const [app, other] = [open(folder), open(folder)];
  await app.write("a", "sk-first");
  expect(await code(app.setPassphrase({ passphrase: "short" }))).toBe("invalid_request");
  await app.setPassphrase({ passphrase });
  expect(readdirSync(folder.path).filter((name) => !name.includes(".lock"))).toEqual(["secrets.json"]);
  expect(JSON.parse(folder.read("secrets.json"))).toMatchObject({ version: 1, passphrase: { N: 131072 } });
  expect([await other.read("a"), await other.read("none")]).toEqual(["locked", undefined]);
  expect(await code(other.write("b", 1))).toBe("locked");
  expect(await code(other.unlock("cafe au lait"))).toBe("forbidden");
  expect(await code(app.setPassphrase({ passphrase: "another one" }))).toBe("conflict");

  cpSync(folder.path, stick.path, { recursive: true });
  const script = open(stick, cleanEnv({ TILLER_PASSPHRASE: passphrase.normalize("NFD") }));
  expect(await script.read("a")).toEqual({ value: "sk-first" });
  await script.lock();
  expect(await script.read("a")).toBe("locked");

  await other.setPassphrase({ current: passphrase, passphrase: "another one" });
  expect([await other.read("a"), await app.read("a")]).toEqual([{ value: "sk-first" }, "locked"]);
  await app.forget();
  expect([await other.read("a"), await other.status()]).toEqual(["lost", { passphrase: "none", saved: 0 }]);
  await other.write("a", "sk-second");
  expect(await app.read("a")).toEqual({ value: "sk-second" });
});

test("a file of version 1 opens with the costs that it names, unless they are absurd", async () => {
  const stored = {
    version: 1,
    passphrase: {
      key: "passphrase-0123456789abcdef",
      kdf: "scrypt",
      N: 1024,
      r: 8,
      p: 1,
      salt: "cyTs7EhEqbEpmMvr5iFVSg==",
      sealed: "MvoqVCKLEuFG7N8wXPrK6sq59Hly+wN2s4wED4GV9Zk8BPjDh2bH1hJMbLnnZbyLpqK6S9SOZw2VZF2eqUI8iDGmP+UztgiC",
    },
    secrets: [
      {
        id: "a",
        key: "passphrase-0123456789abcdef",
        sealed: "NaBzp1Sf6L2a8UymCQkicuO7oyJp4QsOS2AO4NjKneURtyhu08gjWfVAipIjerwS",
      },
    ],
  };
  using folder = tempFolder({ "secrets.json": JSON.stringify(stored) });
  const env = cleanEnv({ TILLER_PASSPHRASE: passphrase });
  expect(await open(folder, env).read("a")).toEqual({ value: "sk-first" });
  stored.passphrase.N = 2 ** 40;
  writeFileSync(join(folder.path, "secrets.json"), JSON.stringify(stored));
  expect(await open(folder, env).read("a")).toBe("lost");
});

test("two computers keep their own keys, and a passphrase retires only a keychain entry that is its own", async ({
  skip,
}) => {
  const { env, start } = await privateSession(skip);
  using folder = tempFolder();
  using stick = tempFolder();
  using backup = tempFolder();
  await start();
  await open(folder, env).write("a", "home");
  await open(folder, env).write("b", "home");

  await start({ keyrings: "work" });
  const work = open(folder, env);
  expect(await work.read("a")).toBe("lost");
  await work.write("a", "work");
  expect([await work.read("a"), await work.unreadable()]).toEqual([{ value: "work" }, 1]);
  expect(await code(work.setPassphrase({ passphrase }))).toBe("conflict");

  await start();
  for (const copy of [stick, backup]) cpSync(folder.path, copy.path, { recursive: true });
  await open(stick, env).setPassphrase({ passphrase });
  const home = open(folder, env);
  expect(await home.read("a")).toEqual({ value: "home" });
  await home.setPassphrase({ passphrase });
  expect(await open(backup, env).read("a")).toBe("lost");
  await home.removePassphrase(passphrase);
  expect([await open(folder, env).read("b"), await home.storage()]).toEqual([{ value: "home" }, "keychain"]);
});
