import { realpathSync } from "node:fs";
import { TillerError } from "@tiller/protocol";
import { isKeychainKey, type Key } from "./cipher.ts";
import type { Contents, KeyNamed, Secret } from "./contents.ts";
import type { Keychain } from "./keychain.ts";
import { unwrapKey, type WrappedKey } from "./passphrase.ts";
import { SecretFiles } from "./secret-files.ts";

/** The keys that this process can reach: in the keychain, in files, and behind the passphrase. */
export class Keyring {
  readonly #folder: string;
  readonly #files: SecretFiles;
  readonly #keychain: Keychain;
  readonly #held = new Map<string, Key>();
  /** `TILLER_PASSPHRASE`, and the last key that it did not open. */
  #given: { passphrase: string; failedOn?: string } | undefined;

  constructor(folder: string, keychain: Keychain, passphrase: string | undefined) {
    this.#folder = folder;
    this.#files = new SecretFiles(folder);
    this.#keychain = keychain;
    this.#given = passphrase ? { passphrase } : undefined;
  }

  /** Knows the keychain's keys, and the passphrase's, only after `reach`. */
  readonly named: KeyNamed = (name) => this.#held.get(name) ?? this.#files.readKey(name);

  /** Does the waiting that these secrets need, so that none is done under the folder's lock. */
  async reach({ passphrase }: Contents, secrets: readonly Secret[]): Promise<void> {
    const given = this.#given;
    if (passphrase && given && given.failedOn !== passphrase.key && !this.#held.has(passphrase.key))
      if (!this.hold(await unwrapKey(passphrase, given.passphrase))) given.failedOn = passphrase.key;
    for (const name of new Set(secrets.map(({ key }) => key).filter(isKeychainKey)))
      this.hold(await this.#keychain.get(name));
  }

  hold(key: Key | undefined): Key | undefined {
    if (key) this.#held.set(key.name, key);
    return key;
  }

  async unlock(wrapped: WrappedKey, passphrase: string): Promise<void> {
    if (!this.hold(await unwrapKey(wrapped, passphrase)))
      throw new TillerError("forbidden", "That is not the passphrase. Try again.");
  }

  /** From here on `TILLER_PASSPHRASE` does not count, or locking would do nothing. */
  lock(): void {
    this.#held.clear();
    this.#given = undefined;
  }

  lockedError(): TillerError {
    const remedy = this.#given?.failedOn
      ? "TILLER_PASSPHRASE is not their passphrase."
      : "Unlock them with your passphrase, or set TILLER_PASSPHRASE in a script.";
    return new TillerError("locked", `Your saved keys are locked. ${remedy}`);
  }

  /** This computer's key for new secrets, made if need be. Undefined if no keychain answers. */
  async keychainKey({ keychainKeys }: Contents): Promise<Key | undefined> {
    for (const { name } of keychainKeys.toReversed()) {
      const key = await this.#keychain.get(name);
      if (key) return this.hold(key);
    }
    return this.hold(await this.#keychain.create());
  }

  /** With that key on record, so that its entry can be found again, and deleted. */
  listing(contents: Contents, key: Key | undefined): Contents {
    if (!key || contents.keychainKeys.some(({ name }) => name === key.name)) return contents;
    const made = { name: key.name, madeIn: realpathSync(this.#folder) };
    return { ...contents, keychainKeys: [...contents.keychainKeys, made] };
  }

  /** Deletes this computer's entries, and gives the names of those that are no longer this folder's concern. */
  async retireKeychainKeys({ keychainKeys }: Contents): Promise<string[]> {
    const retired: string[] = [];
    for (const { name, madeIn } of keychainKeys)
      if (isUsedIn(madeIn, name) || (await this.#keychain.remove(name))) retired.push(name);
    return retired;
  }
}

function isUsedIn(folder: string, name: string): boolean {
  try {
    return new SecretFiles(folder).read()?.secrets.some(({ key }) => key === name) ?? false;
  } catch {
    // It is a path of another computer, or of another user.
    return false;
  }
}
