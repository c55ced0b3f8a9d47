import { type Tool, toolGroups } from "@tiller/tools";
import type { Settings } from "../settings/schema.ts";

const namesOf = (tools: readonly Tool[]): string[] => tools.map(({ name }) => name);

const BUILT_IN = {
  files: namesOf(toolGroups.files),
  shell: namesOf(toolGroups.shell),
  jobs: namesOf(toolGroups.jobs),
  outputs: namesOf(toolGroups.outputs),
  system: namesOf(toolGroups.system),
  processes: namesOf(toolGroups.processes),
  questions: namesOf(toolGroups.questions),
  delegate: ["delegate"],
  web: ["web_search", "web_fetch"],
  skills: ["use_skill"],
};
/** Their tools' names are only known once they have started. */
const ADDED = ["browser", "mcp", "extensions"] as const;
const READING = namesOf(toolGroups.reading);

export type ToolGroup = keyof typeof BUILT_IN | (typeof ADDED)[number];
const GROUPS = [...Object.keys(BUILT_IN), ...ADDED] as ToolGroup[];

/** The group of a built-in tool. */
export function groupOf(tool: string): ToolGroup | undefined {
  return Object.entries(BUILT_IN).find(([, names]) => names.includes(tool))?.[0] as ToolGroup | undefined;
}

/** Whether an entry of a profile's `tools` is a group or a built-in tool. */
export function isKnown(entry: string): boolean {
  return ["all", "reading", ...GROUPS].includes(entry) || groupOf(entry) !== undefined;
}

function matches(entry: string, tool: string): boolean {
  const name = tool.toLowerCase();
  return entry.endsWith("*") ? name.startsWith(entry.slice(0, -1)) : entry === name;
}

/** Whether a profile's `tools` hold this tool or, without one, any tool of the group. */
export function allows(entries: readonly string[], group: ToolGroup, tool?: string): boolean {
  if (entries.includes("all")) return true;
  // Sub-agents only read, and with their parent's tools.
  if (group === "delegate" && !READING.some((name) => allows(entries, "files", name))) return false;
  if (entries.includes(group)) return true;
  // It finds only the tools that the profile names.
  if (group === "mcp" && tool === "search_tools") return allows(entries, group);
  if (group === "browser" || group === "mcp" || group === "extensions")
    return entries.some((entry) => !isKnown(entry) && (tool === undefined || matches(entry, tool)));
  return (tool === undefined ? BUILT_IN[group] : [tool]).some(
    (name) => entries.includes(name) || (entries.includes("reading") && READING.includes(name)),
  );
}

/** For a prompt's conditions. `name` is a tool's, a group's, or `tools` for any at all. */
export function hasTool(tools: readonly string[], settings: Settings, name: string): boolean {
  if (name === "tools") return tools.length > 0;
  const asGroup = GROUPS.find((group) => group === name);
  const group = asGroup ?? groupOf(name);
  if (!group || (group === "shell" && !settings.ENABLE_SHELL_TOOL)) return false;
  return (group !== "files" || settings.ENABLE_FILESYSTEM_TOOLS) && allows(tools, group, asGroup ? undefined : name);
}
