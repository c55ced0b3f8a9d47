import { posix, win32 } from "node:path";
import type { Grant } from "@tiller/protocol";
import type { Store } from "@tiller/store";
import { newId } from "../ids.ts";

/** Whether it means the same on any computer. */
function staysInWorkspace(grant: Grant): boolean {
  if (grant.tool === "files") return !posix.isAbsolute(grant.path) && !win32.isAbsolute(grant.path);
  if (grant.tool === "shell") return grant.access !== "host";
  return grant.tool === "web" && !grant.private;
}

/**
 * What forbids always follows a workspace. What allows follows only one that `cameAlong` with the data folder, as
 * whoever could swap it could as well have written the rules. A folder that the user points at may be any.
 */
export function carryPermissions(tables: Store["permissions"], from: string, to: string, cameAlong: boolean): void {
  for (const rule of tables.rulesIn(from)) {
    if (rule.decision === "deny" || (cameAlong && staysInWorkspace(rule.grant)))
      tables.addRule({ ...rule, id: newId().slice(0, 10), workspace: to });
    // The old path is now free for another disk's folder.
    if (cameAlong) tables.removeRule(rule.id);
  }
  const old = tables.allWorkspaces().find(({ path }) => path === from);
  if (old && cameAlong) {
    tables.saveWorkspace({ ...old, path: to });
    tables.removeWorkspace(from);
  } else if (old?.mode === "read-only") tables.saveWorkspace({ ...tables.workspace(to), mode: old.mode });
}
