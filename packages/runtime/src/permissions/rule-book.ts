import type { ChatState, Permissions } from "@tiller/agent";
import {
  type Effect,
  type Grant,
  type MethodResults,
  type Mode,
  type Rule,
  TillerError,
  type WorkspaceSettings,
} from "@tiller/protocol";
import type { Store } from "@tiller/store";
import { newId } from "../ids.ts";
import { existingFolder } from "../workspaces/existing-folder.ts";

/** Whether a call may leave the project's scripts different from what the user allowed. */
function editsProject(effect: Effect): boolean {
  if (effect.kind !== "command") return effect.kind === "write" || effect.kind === "move" || effect.kind === "delete";
  // Running the allowed scripts themselves must not end their own rule.
  const isHostScript =
    effect.access === "host" &&
    effect.parts.every(({ harmless, prefix, projectScript }) => harmless || (prefix && projectScript));
  return effect.class !== "read-only" && (effect.class === "unparsed" || !isHostScript);
}

/** What the user has decided for good. Always read from the database, so that another process's change holds at once. */
export class RuleBook {
  readonly #tables: Store["permissions"];
  readonly #sandboxRequired: () => boolean;

  constructor(tables: Store["permissions"], sandboxRequired: () => boolean) {
    this.#tables = tables;
    this.#sandboxRequired = sandboxRequired;
  }

  permissionsOf({ created: { workspace, chatId }, mode, addedPaths }: ChatState): Permissions {
    const rules = this.#tables.rulesIn(workspace).filter((rule) => rule.chatId === null || rule.chatId === chatId);
    return {
      mode,
      rules,
      addedPaths,
      trusted: this.#tables.workspace(workspace).trusted,
      sandboxRequired: this.#sandboxRequired(),
    };
  }

  list(): MethodResults["permissions.list"] {
    return { rules: this.#tables.allRules(), workspaces: this.#tables.allWorkspaces() };
  }

  allow({ workspace, chatId }: ChatState["created"], scope: "chat" | "workspace", grants: readonly Grant[]): void {
    for (const grant of grants) this.#add("allow", grant, workspace, scope === "chat" ? chatId : null);
  }

  deny(workspace: string, command: string): Rule {
    if (/[|&;<>$`"'()*]/.test(command)) {
      throw new TillerError("invalid_request", "Give just the first words of a command, such as: git push");
    }
    const grant: Grant = { tool: "shell", access: "sandbox", prefix: command.split(/\s+/), projectScript: false };
    return this.#add("deny", grant, existingFolder(workspace), null);
  }

  remove(id: string): void {
    if (!this.#tables.removeRule(id)) throw new TillerError("not_found", `There is no rule ${JSON.stringify(id)}.`);
  }

  /** Call before the effects happen. Gives the host rules that they end. */
  lapse(workspace: string, effects: readonly Effect[]): Rule[] {
    if (!effects.some(editsProject)) return [];
    const lapsed = this.#tables
      .rulesIn(workspace)
      .filter(
        ({ decision, grant }) =>
          decision === "allow" && grant.tool === "shell" && grant.access === "host" && grant.projectScript,
      );
    for (const { id } of lapsed) this.#tables.removeRule(id);
    return lapsed;
  }

  trust(workspace: string, trusted: boolean): WorkspaceSettings {
    const settings = { ...this.#tables.workspace(existingFolder(workspace)), trusted };
    this.#tables.saveWorkspace(settings);
    return settings;
  }

  rememberMode(workspace: string, mode: Mode): void {
    const settings = this.#tables.workspace(workspace);
    if (settings.mode !== mode) this.#tables.saveWorkspace({ ...settings, mode });
  }

  #add(decision: Rule["decision"], grant: Grant, workspace: string, chatId: string | null): Rule {
    return this.#tables.addRule({
      id: newId().slice(0, 10),
      decision,
      grant,
      workspace,
      chatId,
      createdAt: new Date().toISOString(),
    });
  }
}
