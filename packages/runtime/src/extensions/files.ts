import { readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { type CodeFile, messageOf } from "@tiller/protocol";
import { decodeConfigText } from "@tiller/workspace/config";
import type { CodeTrust } from "../permissions/code-trust.ts";
import { modulesIn, workspaceModules } from "./module-names.ts";

export interface ExtensionFile {
  readonly id: string;
  readonly file: string;
  /** Undefined for one of the user's own, which needs no trust. */
  readonly workspace: string | undefined;
  readonly text: string;
  readonly trust?: CodeFile | undefined;
  /** Why it cannot be read. */
  readonly problem?: string;
}

export function userFiles(folder: string): ExtensionFile[] {
  return modulesIn(folder).map((id) => {
    const file = join(folder, id);
    try {
      if (!statSync(file).isFile()) throw new Error("It is not a file.");
      // A link's imports are beside its target.
      return { id, file: realpathSync(file), workspace: undefined, text: decodeConfigText(readFileSync(file)) };
    } catch (error) {
      return { id, file, workspace: undefined, text: "", problem: `${file}: ${messageOf(error)}` };
    }
  });
}

export function workspaceFile(codeTrust: CodeTrust, workspace: string, id: string): ExtensionFile {
  const place = { id, file: join(workspace, id), workspace };
  try {
    const trust = codeTrust.read(workspace, id);
    return trust ? { ...place, text: trust.text, trust } : { ...place, text: "", problem: `${place.file} is missing.` };
  } catch (error) {
    return { ...place, text: "", problem: messageOf(error) };
  }
}

export function workspaceFiles(codeTrust: CodeTrust, workspace: string): ExtensionFile[] {
  return workspaceModules(workspace).map((id) => workspaceFile(codeTrust, workspace, id));
}

export function mayRun({ workspace, trust, problem }: ExtensionFile): boolean {
  return !problem && (workspace === undefined || trust?.state === "trusted");
}
