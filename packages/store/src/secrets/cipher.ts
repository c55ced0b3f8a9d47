import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";

export const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export interface Key {
  /** Random, and so the same wherever the data folder moves. It begins with where the key is kept. */
  name: string;
  bytes: Buffer;
}

export const KEY_NAME = /^(file|keychain|passphrase)-[0-9a-f]{16}$/;

export const isFileKey = (name: string): boolean => name.startsWith("file-");

export const isKeychainKey = (name: string): boolean => name.startsWith("keychain-");

export function newKey(place: "file" | "keychain" | "passphrase"): Key {
  return { name: `${place}-${randomBytes(8).toString("hex")}`, bytes: randomBytes(KEY_BYTES) };
}

export function parseKey(name: string, base64: string): Key | undefined {
  const bytes = Buffer.from(base64, "base64");
  return bytes.length === KEY_BYTES ? { name, bytes } : undefined;
}

/** Encrypts a text so that it opens only under the same id. */
export function seal(key: Key, id: string, text: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv("aes-256-gcm", key.bytes, nonce).setAAD(Buffer.from(id));
  return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString("base64");
}

export function unseal(key: Key, id: string, sealed: string): string | undefined {
  const bytes = Buffer.from(sealed, "base64");
  try {
    const nonce = bytes.subarray(0, NONCE_BYTES);
    const decipher = createDecipheriv("aes-256-gcm", key.bytes, nonce, { authTagLength: TAG_BYTES });
    decipher.setAAD(Buffer.from(id)).setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
