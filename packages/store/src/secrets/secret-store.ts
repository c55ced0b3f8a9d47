import { TillerError } from "@tiller/protocol";
import { isFileKey, type Key } from "./cipher.ts";
import { type Contents, EMPTY, idsIn, isOwnFileCopy, movedUp, resealed, textsOf, withSecret } from "./contents.ts";
import { Keychain } from "./keychain.ts";
import { Keyring } from "./keyring.ts";
import { type WrappedKey, wrapNewKey } from "./passphrase.ts";
import { SecretFiles } from "./secret-files.ts";

/** Long enough to type a password into the keychain's own prompt. */
const KEYCHAIN_TIMEOUT_MS = 20_000;

export interface SecretStoreOptions {
  folder: string;
  /** `KEYCHAIN=off` here leaves the OS keychain alone, and `TILLER_PASSPHRASE` unlocks at the first need. */
  env: NodeJS.ProcessEnv;
  keychainTimeoutMs?: number | undefined;
}

export interface PassphraseChange {
  passphrase: string;
  current?: string | undefined;
  /** Gives up the secrets that cannot be decrypted here. Otherwise they stop the change. */
  discardUnreadable?: boolean | undefined;
}

/**
 * JSON values, encrypted under a passphrase if one is set. Otherwise the key is in the OS keychain, or in an owner-only
 * file while no keychain answers. Each process unlocks for itself, and only in memory.
 */
export class SecretStore {
  readonly #files: SecretFiles;
  readonly #keychain: Keychain;
  readonly #keys: Keyring;
  #last: Promise<unknown> = Promise.resolve();

  constructor({ folder, env, keychainTimeoutMs = KEYCHAIN_TIMEOUT_MS }: SecretStoreOptions) {
    this.#files = new SecretFiles(folder);
    this.#keychain = new Keychain(env, keychainTimeoutMs);
    this.#keys = new Keyring(folder, this.#keychain, env.TILLER_PASSPHRASE);
  }

  /** `lost`: it cannot be decrypted now. It stays stored, and can be read again if its key comes back. */
  read(id: string): Promise<{ value: unknown } | "lost" | "locked" | undefined> {
    return this.#inTurn(async () => {
      if (!this.#files.exist) return undefined;
      // Under the lock, because another process may be moving the key from its file to the keychain.
      const { contents, copies, fileKeys } = await this.#files.locked(() => {
        const contents = this.#files.read();
        const copies = contents?.secrets.filter((each) => each.id === id) ?? [];
        return { contents, copies, fileKeys: new Map(copies.map(({ key }) => [key, this.#files.readKey(key)])) };
      });
      if (!contents || contents.forgotten.includes(id)) return "lost";
      if (!copies.length) return undefined;
      await this.#keys.reach(contents, copies);
      if (this.#isLocked(contents)) return "locked";
      const text = textsOf(copies, (name) => fileKeys.get(name) ?? this.#keys.named(name)).get(id);
      return text === undefined ? "lost" : { value: JSON.parse(text).value };
    });
  }

  write(id: string, value: unknown): Promise<void> {
    const text = JSON.stringify({ value });
    return this.#inTurn(async () => {
      const seen = this.#contents();
      await this.#keys.reach(seen, []);
      const keychainKey = seen.passphrase ? undefined : await this.#keys.keychainKey(seen);
      await this.#update((contents) => {
        if (contents.passphrase) return withSecret(contents, id, text, this.#keyOf(contents.passphrase));
        return withSecret(this.#movedUp(contents, keychainKey), id, text, keychainKey ?? this.#fileKey(contents));
      });
    });
  }

  /** Every computer's copy. It needs no key, so it works while locked. */
  remove(id: string): Promise<void> {
    return this.#inTurn(async () => {
      const seen = this.#contents();
      if (![...idsIn(seen.secrets), ...seen.forgotten].includes(id)) return;
      await this.#update((contents) => ({
        ...contents,
        secrets: contents.secrets.filter((each) => each.id !== id),
        forgotten: contents.forgotten.filter((each) => each !== id),
      }));
    });
  }

  /** What protects the least protected secret. Like `write`, this moves them up to a keychain that has appeared since. */
  storage(): Promise<"passphrase" | "keychain" | "file"> {
    return this.#inTurn(async () => {
      const seen = this.#contents();
      if (seen.passphrase) return "passphrase";
      const key = seen.secrets.some(isOwnFileCopy) ? await this.#keys.keychainKey(seen) : undefined;
      if (key) await this.#update((contents) => (contents.passphrase ? contents : this.#movedUp(contents, key)));
      return !this.#fileKeyInUse(this.#contents()) && (await this.#keychain.answers()) ? "keychain" : "file";
    });
  }

  /** Never asks the keychain. */
  status(): Promise<{ passphrase: "none" | "locked" | "unlocked"; saved: number }> {
    return this.#inTurn(async () => {
      const contents = this.#contents();
      await this.#keys.reach(contents, []);
      const passphrase = this.#isLocked(contents) ? "locked" : contents.passphrase ? "unlocked" : "none";
      return { passphrase, saved: idsIn(contents.secrets).length };
    });
  }

  /** How many secrets cannot be decrypted here, for another reason than the lock. */
  unreadable(): Promise<number> {
    return this.#inTurn(async () => {
      const contents = this.#contents();
      await this.#keys.reach(contents, contents.secrets);
      return this.#isLocked(contents) ? 0 : idsIn(contents.secrets).length - this.#texts(contents).size;
    });
  }

  /** For whoever needs a secret that `read` called locked. */
  lockedError(): TillerError {
    return this.#keys.lockedError();
  }

  unlock(passphrase: string): Promise<void> {
    return this.#inTurn(() => this.#keys.unlock(wrappedKeyIn(this.#contents()), passphrase));
  }

  lock(): Promise<void> {
    return this.#inTurn(async () => {
      wrappedKeyIn(this.#contents());
      this.#keys.lock();
    });
  }

  /** Sets or changes it, in one rewrite of the file. Only then are the old keys destroyed. */
  setPassphrase({ passphrase, current, discardUnreadable }: PassphraseChange): Promise<void> {
    return this.#inTurn(async () => {
      const seen = this.#contents();
      if (seen.passphrase) {
        if (current === undefined)
          throw new TillerError("conflict", "A passphrase is set already. Give the current one to change it.");
        await this.#keys.unlock(seen.passphrase, current);
      }
      const { key, wrapped } = await wrapNewKey(passphrase);
      await this.#keys.reach(seen, seen.secrets);
      await this.#replace(seen, (contents) => {
        const texts = this.#texts(contents);
        const left = idsIn(contents.secrets).length - texts.size;
        if (left && !discardUnreadable) {
          const remedy = "Unlock the keychain, set the passphrase on the computer that saved them, or discard them.";
          throw new TillerError("conflict", `${left} of the saved keys cannot be decrypted here. ${remedy}`);
        }
        return { ...resealed(contents, texts, () => key), passphrase: wrapped };
      });
      this.#keys.hold(key);
      await this.#retireKeychainKeys();
    });
  }

  /** The secrets go back under this computer's keychain, or a file. */
  removePassphrase(current: string): Promise<void> {
    return this.#inTurn(async () => {
      const seen = this.#contents();
      await this.#keys.unlock(wrappedKeyIn(seen), current);
      const key = await this.#keys.keychainKey(seen);
      await this.#replace(seen, (contents) =>
        resealed(this.#keys.listing(contents, key), this.#texts(contents), () => key ?? this.#files.createKey()),
      );
    });
  }

  /** For a lost passphrase: it goes, and every secret with it. Each then reads as `lost`. */
  forget(): Promise<void> {
    return this.#inTurn(async () => {
      const seen = this.#contents();
      wrappedKeyIn(seen);
      await this.#replace(seen, ({ keychainKeys, secrets, forgotten }) => ({
        keychainKeys,
        secrets: [],
        forgotten: [...forgotten, ...idsIn(secrets)],
      }));
    });
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(work, work);
    this.#last = result;
    return result;
  }

  #contents(): Contents {
    return this.#files.read() ?? EMPTY;
  }

  #update(change: (contents: Contents) => Contents): Promise<void> {
    return this.#files.locked(() => this.#files.update(change));
  }

  /** A change of the passphrase that was `seen`. */
  #replace(seen: Contents, change: (contents: Contents) => Contents): Promise<void> {
    return this.#files.locked(() => {
      this.#files.update((contents) => {
        if (contents.passphrase?.key === seen.passphrase?.key) return change(contents);
        throw new TillerError("conflict", "Another Tiller process has just changed the passphrase. Try again.");
      });
      if (this.#contents().passphrase) this.#files.removeLeftovers();
    });
  }

  async #retireKeychainKeys(): Promise<void> {
    const retired = await this.#keys.retireKeychainKeys(this.#contents());
    if (!retired.length) return;
    await this.#update((contents) => ({
      ...contents,
      keychainKeys: contents.keychainKeys.filter(({ name }) => !retired.includes(name)),
    }));
  }

  #isLocked({ passphrase }: Contents): boolean {
    return passphrase !== undefined && !this.#keys.named(passphrase.key);
  }

  #keyOf(wrapped: WrappedKey): Key {
    const key = this.#keys.named(wrapped.key);
    if (!key) throw this.lockedError();
    return key;
  }

  #texts({ secrets }: Contents): Map<string, string> {
    return textsOf(secrets, this.#keys.named);
  }

  #fileKeyInUse({ secrets }: Contents): Key | undefined {
    const names = new Set(secrets.map(({ key }) => key).filter(isFileKey));
    return [...names].map(this.#keys.named).find((key) => key !== undefined);
  }

  #fileKey(contents: Contents): Key {
    return this.#fileKeyInUse(contents) ?? this.#files.createKey();
  }

  #movedUp(contents: Contents, key: Key | undefined): Contents {
    return key ? movedUp(this.#keys.listing(contents, key), this.#keys.named, key) : contents;
  }
}

function wrappedKeyIn({ passphrase }: Contents): WrappedKey {
  if (!passphrase) throw new TillerError("conflict", "The saved keys have no passphrase.");
  return passphrase;
}
