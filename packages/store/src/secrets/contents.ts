import { hash } from "node:crypto";
import { hostname } from "node:os";
import { isFileKey, KEY_NAME, type Key, seal, unseal } from "./cipher.ts";
import { isWrappedKey, type WrappedKey } from "./passphrase.ts";

export const VERSION = 1;

/** One copy of a secret. Computers that cannot read each other's copies keep one each. */
export interface Secret {
  id: string;
  /** The name of its key. */
  key: string;
  sealed: string;
  /** Under a file's key: the computer that saved it. Only that one may move it to its keychain. */
  computer?: string | undefined;
}

export interface KeychainKey {
  name: string;
  /** The data folder that made it. A copy of that folder must not delete what the original still needs. */
  madeIn: string;
}

/** What `secrets.json` holds. */
export interface Contents {
  passphrase?: WrappedKey | undefined;
  keychainKeys: KeychainKey[];
  /** The oldest first. */
  secrets: Secret[];
  /** The ids of secrets that were given up, and are asked for again. */
  forgotten: string[];
}

export type KeyNamed = (name: string) => Key | undefined;

export const EMPTY: Readonly<Contents> = { keychainKeys: [], secrets: [], forgotten: [] };

const isSecret = ({ id, key, sealed }: Secret): boolean =>
  typeof id === "string" && typeof sealed === "string" && KEY_NAME.test(key);
const isKeychainKey = ({ name, madeIn }: KeychainKey): boolean => KEY_NAME.test(name) && typeof madeIn === "string";

export function parseContents(text: string): Contents | "damaged" | "newer" {
  try {
    const { version, passphrase, keychainKeys = [], secrets, forgotten = [] } = JSON.parse(text);
    if (version > VERSION) return "newer";
    const isWhole =
      secrets.every(isSecret) &&
      keychainKeys.every(isKeychainKey) &&
      Array.isArray(forgotten) &&
      (passphrase === undefined || isWrappedKey(passphrase));
    return isWhole ? { passphrase, keychainKeys, secrets, forgotten } : "damaged";
  } catch {
    return "damaged";
  }
}

const thisComputer = (): string => hash("sha256", hostname()).slice(0, 8);

export const isOwnFileCopy = ({ key, computer }: Secret): boolean => isFileKey(key) && computer === thisComputer();

export const idsIn = (secrets: readonly Secret[]): string[] => [...new Set(secrets.map(({ id }) => id))];

function copyOf(id: string, text: string, key: Key): Secret {
  return { id, key: key.name, sealed: seal(key, id, text), computer: isFileKey(key.name) ? thisComputer() : undefined };
}

/** By id, the text of the newest copy that opens. */
export function textsOf(secrets: readonly Secret[], keyNamed: KeyNamed): Map<string, string> {
  const texts = new Map<string, string>();
  for (const { id, key: name, sealed } of secrets) {
    const key = keyNamed(name);
    const text = key && unseal(key, id, sealed);
    if (text !== undefined) texts.set(id, text);
  }
  return texts;
}

/** The copies of other computers stay, so that each still finds its own. */
export function withSecret(contents: Contents, id: string, text: string, key: Key): Contents {
  const isReplaced = (copy: Secret): boolean => copy.id === id && (copy.key === key.name || isOwnFileCopy(copy));
  return {
    ...contents,
    secrets: [...contents.secrets.filter((copy) => !isReplaced(copy)), copyOf(id, text, key)],
    forgotten: contents.forgotten.filter((each) => each !== id),
  };
}

/** With what this computer kept under a file's key now under the keychain's. */
export function movedUp(contents: Contents, keyNamed: KeyNamed, key: Key): Contents {
  const texts = textsOf(contents.secrets.filter(isOwnFileCopy), keyNamed);
  return [...texts].reduce((sofar, [id, text]) => withSecret(sofar, id, text, key), contents);
}

/** These texts under one key, and no other copy of anything. The secrets that are not among them are forgotten. */
export function resealed(contents: Contents, texts: ReadonlyMap<string, string>, keyFor: () => Key): Contents {
  const key = texts.size ? keyFor() : undefined;
  return {
    keychainKeys: contents.keychainKeys,
    secrets: key ? [...texts].map(([id, text]) => copyOf(id, text, key)) : [],
    forgotten: [...contents.forgotten, ...idsIn(contents.secrets).filter((id) => !texts.has(id))],
  };
}
