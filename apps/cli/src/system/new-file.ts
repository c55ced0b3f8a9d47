import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { codeOf, messageOf } from "@tiller/protocol";
import { usageError } from "../exit-status.ts";

/** Never over anything, nor through a link. */
export function writeNewFile(path: string, text: string): void {
  if (!path) throw usageError("The name of the file to write is empty.");
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx", mode: 0o600 });
  } catch (error) {
    const isTaken = codeOf(error) === "EEXIST" && (error as NodeJS.ErrnoException).syscall === "open";
    throw usageError(
      isTaken
        ? `${path} exists, and is never overwritten. Give another name.`
        : `${path} cannot be written: ${messageOf(error)}.`,
    );
  }
}

/** So that a name which will not do is found out before the work. */
export function assertCanCreate(path: string): void {
  writeNewFile(path, "");
  rmSync(path);
}
