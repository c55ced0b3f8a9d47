import { hash } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { type CodeFile, type Methods, messageOf, TillerError } from "@tiller/protocol";
import { writeAtomically } from "@tiller/workspace";
import { decodeConfigText } from "@tiller/workspace/config";
import { workspaceModules } from "../extensions/module-names.ts";
import { existingFolder } from "../workspaces/existing-folder.ts";

export const WORKSPACE_MCP_FILE = ".tiller/mcp.json";
/** The user is to read it. */
const MAX_BYTES = 1_000_000;

/**
 * Which files of a workspace may make Tiller run code. Trust is for the very contents, so use the `text` that comes
 * with the verdict: the file can change after it. `workspace` is a real path, as a chat has it.
 */
export class CodeTrust {
  readonly #folder: string;

  constructor(dataFolder: string) {
    this.#folder = join(dataFolder, "trusted-code");
  }

  /** Undefined if there is no such file. Throws a TillerError if it cannot be read. */
  read(workspace: string, path: string): CodeFile | undefined {
    const file = join(workspace, path);
    if (!existsSync(file)) return undefined;
    let bytes: Buffer;
    try {
      const stats = statSync(file);
      if (!stats.isFile() || stats.size > MAX_BYTES) throw new Error("it must be a file of at most 1 MB");
      bytes = readFileSync(file);
    } catch (error) {
      throw new TillerError("invalid_config", `${file} cannot be read: ${messageOf(error)}.`);
    }
    const sha256 = hash("sha256", bytes);
    const record = this.#recordOf(workspace, path);
    const state = !existsSync(record) ? "new" : readFileSync(record, "utf8").startsWith(sha256) ? "trusted" : "changed";
    return { path, sha256, state, text: decodeConfigText(bytes) };
  }

  /** Every such file, trusted or waiting. */
  list(workspace: string): CodeFile[] {
    return [WORKSPACE_MCP_FILE, ...workspaceModules(workspace)].flatMap((path) => this.read(workspace, path) ?? []);
  }

  grant(workspace: string, path: string, sha256: string): void {
    const file = this.list(workspace).find((each) => each.path === path);
    if (!file) throw new TillerError("not_found", `${workspace} has no ${path} that could be trusted.`);
    if (file.sha256 !== sha256) throw new TillerError("conflict", `${path} has changed since. Read it again.`);
    writeAtomically(this.#recordOf(workspace, path), `${sha256}  ${join(workspace, path)}\n`, 0o600);
  }

  /** The trust is still for the very contents. */
  follow(from: string, to: string): void {
    for (const path of [WORKSPACE_MCP_FILE, ...workspaceModules(to)]) {
      const record = this.#recordOf(from, path);
      if (existsSync(record)) renameSync(record, this.#recordOf(to, path));
    }
  }

  revoke(workspace: string, path: string): void {
    rmSync(this.#recordOf(workspace, path), { force: true });
  }

  methods(): Pick<Methods, "codeTrust.list" | "codeTrust.set"> {
    return {
      "codeTrust.list": async ({ workspace }) => ({ files: this.list(existingFolder(workspace)) }),
      "codeTrust.set": async ({ workspace, path, sha256 }) => {
        const root = existingFolder(workspace);
        if (sha256 === null) this.revoke(root, path);
        else this.grant(root, path, sha256);
        return { files: this.list(root) };
      },
    };
  }

  /** One record a file, so that two processes need no lock. */
  #recordOf(workspace: string, path: string): string {
    return join(this.#folder, hash("sha256", JSON.stringify([workspace, path])));
  }
}
