import { existsSync, statSync } from "node:fs";
import { codeOf } from "@tiller/protocol";
import { editJsonText, readJsonFile, readJsonText, writeConfigText } from "@tiller/workspace/config";
import * as z from "zod";

/** Stands in the file for a secret, so that the store is opened only when it has one. */
export const IN_SECRET_STORE = "(in the secret store)";

/** Differs after any write, and is empty while there is no file. */
export function stampOf(path: string): string {
  try {
    const stat = statSync(path, { throwIfNoEntry: false });
    return stat ? `${stat.ino} ${stat.size} ${stat.ctimeMs}` : "";
  } catch (error) {
    return codeOf(error) ?? "unreadable";
  }
}

/** Each value as the text that a variable would hold. An empty one counts as not set. */
export async function readSaved(path: string): Promise<Map<string, string>> {
  const values = await readJsonFile(path, z.record(z.string(), z.unknown(), "expected an object of settings"));
  const textOf = (value: unknown): string => {
    if (Array.isArray(value)) return value.map(textOf).join("\n");
    return value && typeof value === "object" ? JSON.stringify(value) : String(value ?? "").trim();
  };
  return new Map(Object.entries(values).flatMap(([name, value]) => (textOf(value) ? [[name, textOf(value)]] : [])));
}

/** Atomically. Comments, and names that this version does not know, stay. Throws if the file cannot be read. */
export async function writeSaved(path: string, changes: ReadonlyMap<string, string | undefined>): Promise<void> {
  for (;;) {
    const stamp = stampOf(path);
    await readSaved(path);
    const old = existsSync(path) ? readJsonText(path) : "";
    const text = await editJsonText(
      old.trim() ? old : "{}\n",
      [...changes].map(([name, value]) => [[name], value]),
    );
    // Else another Tiller has saved something meanwhile.
    if (stamp === stampOf(path)) return writeConfigText(path, text);
  }
}
