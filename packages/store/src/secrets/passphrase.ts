import { randomBytes, scrypt } from "node:crypto";
import { TillerError } from "@tiller/protocol";
import { KEY_BYTES, KEY_NAME, type Key, newKey, parseKey, seal, unseal } from "./cipher.ts";

// Electron's Node is built on BoringSSL, which has scrypt and no Argon2. These costs take 128 MiB.
const COSTS = { N: 2 ** 17, r: 8, p: 1 };
const SALT_BYTES = 16;
/** What a stored file may ask for: room for dearer costs later, and no more. */
const MAX_MEMORY_BYTES = 2 ** 30;
const MAX_PASSES = 16;
const MIN_CHARACTERS = 8;

/** The key of all secrets, encrypted under one that is derived from the passphrase. */
export interface WrappedKey {
  key: string;
  kdf: "scrypt";
  N: number;
  r: number;
  p: number;
  salt: string;
  sealed: string;
}

export function isWrappedKey({ key, kdf, N, r, p, salt, sealed }: WrappedKey): boolean {
  const areCosts = [Math.log2(N), r, p].every((cost) => Number.isInteger(cost) && cost > 0);
  const isAffordable = 128 * N * r <= MAX_MEMORY_BYTES && p <= MAX_PASSES;
  const areTexts = typeof salt === "string" && typeof sealed === "string";
  return KEY_NAME.test(key) && kdf === "scrypt" && areCosts && isAffordable && areTexts;
}

/** Keyboards and systems spell the same letter in different ways. */
const normalised = (passphrase: string): string => passphrase.normalize("NFKC");

function derive(passphrase: string, { key: name, salt, N, r, p }: Omit<WrappedKey, "sealed">): Promise<Key> {
  const options = { N, r, p, maxmem: 2 * MAX_MEMORY_BYTES };
  return new Promise((resolve, reject) =>
    scrypt(normalised(passphrase), Buffer.from(salt, "base64"), KEY_BYTES, options, (error, bytes) =>
      error ? reject(error) : resolve({ name, bytes }),
    ),
  );
}

/** Always a new key, so that an old passphrase and an old copy of the file open nothing saved later. */
export async function wrapNewKey(passphrase: string): Promise<{ key: Key; wrapped: WrappedKey }> {
  if ([...normalised(passphrase).trim()].length < MIN_CHARACTERS)
    throw new TillerError("invalid_request", `A passphrase needs at least ${MIN_CHARACTERS} characters.`);
  // It could not be typed at a prompt.
  if (/\p{Cc}/u.test(passphrase))
    throw new TillerError("invalid_request", "A passphrase is one line, with no tabs or control characters.");
  const key = newKey("passphrase");
  const recipe = { key: key.name, kdf: "scrypt", ...COSTS, salt: randomBytes(SALT_BYTES).toString("base64") } as const;
  const sealed = seal(await derive(passphrase, recipe), key.name, key.bytes.toString("base64"));
  return { key, wrapped: { ...recipe, sealed } };
}

/** Undefined if the passphrase is wrong. */
export async function unwrapKey(wrapped: WrappedKey, passphrase: string): Promise<Key | undefined> {
  return parseKey(wrapped.key, unseal(await derive(passphrase, wrapped), wrapped.key, wrapped.sealed) ?? "");
}
