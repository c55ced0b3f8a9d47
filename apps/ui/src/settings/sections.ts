import type { PreferenceGroup } from "@tiller/protocol";
import type { SettingsSection } from "../session/state.ts";

/** The dialog's sections in their order, under their headings. */
export const AREAS = {
  general: ["appearance", "model", "defaults", "limits"],
  abilities: ["agents", "tools", "mcp", "extensions", "memory"],
  safety: ["permissions", "sandbox", "keys", "undo"],
  system: ["diagnostics"],
} as const satisfies Record<string, readonly SettingsSection[]>;

export const SECTIONS: readonly SettingsSection[] = Object.values(AREAS).flat();

/** Where each group of settings is shown. */
const PLACES: Record<PreferenceGroup, SettingsSection> = {
  reasoning: "defaults",
  sampling: "defaults",
  abilities: "defaults",
  retries: "defaults",
  builtin: "defaults",
  turn: "limits",
  calls: "limits",
  context: "limits",
  loops: "limits",
  work: "agents",
  instructions: "agents",
  tools: "tools",
  web: "tools",
  memory: "memory",
  approvals: "permissions",
  sandbox: "sandbox",
  undo: "undo",
  logs: "diagnostics",
};

export function groupsOf(section: SettingsSection): PreferenceGroup[] {
  return (Object.keys(PLACES) as PreferenceGroup[]).filter((group) => PLACES[group] === section);
}
