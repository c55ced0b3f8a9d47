import { type Dirent, readdirSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { readAnyText } from "@tiller/workspace/config";

const MAX_TEXT_BYTES = 4 * 1024 * 1024;

/** "" for what is at the top. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** `folder` and those above it, ending with "". */
export function upFrom(folder: string): string[] {
  return folder ? [folder, ...upFrom(folderOf(folder))] : [""];
}

export function isUnder(folder: string, path: string): boolean {
  return !folder || path === folder || path.startsWith(`${folder}/`);
}

/** A workspace as discovery reads it. Paths are relative, with forward slashes, and "" is the top. */
export class Tree {
  readonly root: string;
  /** Sentences for the user. Any of them stands in the way of `passed`. */
  readonly problems = new Set<string>();

  constructor(root: string) {
    this.root = root;
  }

  #stat(path: string): { isFile(): boolean; size: number } | undefined {
    try {
      return statSync(join(this.root, path), { throwIfNoEntry: false });
    } catch {
      return undefined;
    }
  }

  has(...path: string[]): boolean {
    return this.#stat(posix.join(...path)) !== undefined;
  }

  /** Undefined unless it is a readable, regular file of a sensible size. */
  text(...parts: string[]): string | undefined {
    const path = posix.join(...parts);
    const stat = this.#stat(path);
    try {
      return stat?.isFile() && stat.size <= MAX_TEXT_BYTES ? readAnyText(join(this.root, path)) : undefined;
    } catch {
      return undefined;
    }
  }

  list(folder: string): Dirent[] {
    try {
      return readdirSync(join(this.root, folder), { withFileTypes: true });
    } catch {
      return [];
    }
  }

  /** The closest folder above `file` that has one of `names`. */
  nearest(file: string, names: readonly string[]): string | undefined {
    return upFrom(folderOf(file)).find((folder) => names.some((name) => this.has(folder, name)));
  }
}
