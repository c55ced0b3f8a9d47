import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type Key, newKey, parseKey } from "./cipher.ts";

/** After a failure the keychain is left alone for this long, so that ten secrets do not cost ten waits or prompts. */
const REST_MS = 10_000;

// A call into a locked keychain blocks its thread, cannot be cancelled, and would keep the process from exiting.
// So a process of its own makes it. What is set is read back, since only a key that returns may be relied on.
const PROGRAM = `
const { binding, name, secret, remove } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const entry = new (require(binding).Entry)("Tiller", name, { linux: { store: "secret-service" } });
if (secret) entry.setPassword(secret);
if (remove) entry.deletePassword();
process.stdout.write(entry.getPassword() ?? "");`;

function mayExist(env: NodeJS.ProcessEnv): boolean {
  if (/^(off|false|no|0)$/i.test(env.KEYCHAIN?.trim() ?? "")) return false;
  if (process.platform === "win32" || process.platform === "darwin" || env.DBUS_SESSION_BUS_ADDRESS) return true;
  return env.XDG_RUNTIME_DIR !== undefined && existsSync(join(env.XDG_RUNTIME_DIR, "bus"));
}

/** The Windows Credential Manager, the macOS Keychain or the Secret Service. Use it one call at a time. */
export class Keychain {
  readonly #env: NodeJS.ProcessEnv;
  readonly #timeoutMs: number;
  readonly #keys = new Map<string, Key>();
  /** When each entry was found missing, as those of other computers are at every read. */
  readonly #missedAt = new Map<string, number>();
  #restsUntil = 0;

  constructor(env: NodeJS.ProcessEnv, timeoutMs: number) {
    this.#env = env;
    this.#timeoutMs = timeoutMs;
  }

  async answers(): Promise<boolean> {
    return this.#keys.size > 0 || (await this.#ask("probe")) !== undefined;
  }

  async get(name: string): Promise<Key | undefined> {
    if (Date.now() - (this.#missedAt.get(name) ?? 0) < REST_MS) return undefined;
    return this.#keys.get(name) ?? this.#remember(name, await this.#ask(name));
  }

  /** Whether it was here, and is now gone. */
  async remove(name: string): Promise<boolean> {
    if (!(await this.get(name))) return false;
    this.#keys.delete(name);
    return (await this.#ask(name, { remove: true })) === "";
  }

  /** Always a new entry: one that only seems to be gone is never written over. */
  async create(): Promise<Key | undefined> {
    const { name, bytes } = newKey("keychain");
    return this.#remember(name, await this.#ask(name, { secret: bytes.toString("base64") }));
  }

  #remember(name: string, secret: string | undefined): Key | undefined {
    const key = parseKey(name, secret ?? "");
    if (secret === "") this.#missedAt.set(name, Date.now());
    if (key) this.#keys.set(name, key);
    return key;
  }

  /** The entry's text, which is empty if there is no such entry. Undefined if the keychain does not answer. */
  async #ask(name: string, change?: { secret: string } | { remove: true }): Promise<string | undefined> {
    if (!mayExist(this.#env) || Date.now() < this.#restsUntil) return undefined;
    const require = createRequire(import.meta.url);
    const binding = require.resolve("@napi-rs/keyring");
    const env = { ...this.#env, ELECTRON_RUN_AS_NODE: "1", NODE_OPTIONS: undefined, TILLER_PASSPHRASE: undefined };
    const options = { env, cwd: dirname(process.execPath), timeout: this.#timeoutMs, windowsHide: true };
    const answer = await new Promise<string | undefined>((resolve) => {
      const child = execFile(process.execPath, ["-e", PROGRAM], options, (error, text) =>
        resolve(error ? undefined : text),
      );
      // Through a pipe, because other users can read a command line.
      child.stdin?.on("error", () => child.kill()).end(JSON.stringify({ binding, name, ...change }));
    });
    if (answer === undefined) this.#restsUntil = Date.now() + REST_MS;
    return answer;
  }
}
