import { readFileSync } from "node:fs";
import { messageOf, TillerError } from "@tiller/protocol";

export function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no BOM, the zero half of the first ASCII letter gives UTF-16 away.
  if (bytes[1] === 0) return "utf-16le";
  return bytes[0] === 0 ? "utf-16be" : "utf-8";
}

export function decodeConfigText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** A file that a person edits, whichever encoding and line ending their editor chose. */
export function readConfigText(path: string): string {
  try {
    return decodeConfigText(readFileSync(path)).replace(/\r\n?/g, "\n");
  } catch (error) {
    throw new TillerError("invalid_config", `${path} cannot be read: ${messageOf(error)}.`);
  }
}
