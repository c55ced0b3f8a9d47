import type { ChangeEffect } from "@tiller/workspace";
import type { ToolContext } from "../tool.ts";
import { clipped, counted } from "../wording.ts";

function describe(effect: ChangeEffect): string {
  switch (effect.kind) {
    case "write":
      if (effect.beforeHash === effect.afterHash) return `${effect.path} already had this text.`;
      return `${effect.beforeHash ? "Edited" : "Created"} ${effect.path} (+${effect.added} -${effect.removed}).`;
    case "delete":
      return `Deleted ${effect.path}${effect.isFolder ? ` (${counted(effect.files, "file")})` : ""}.`;
    case "move":
      return `Moved ${effect.path} to ${effect.to.path}.`;
  }
}

/** How every tool that changes files runs. */
export async function applyAndReport({
  workspace,
  limits,
  effects,
}: ToolContext & { effects: readonly ChangeEffect[] }): Promise<string> {
  const notes = await workspace.apply(effects);
  return clipped([...effects.map(describe), ...notes].join("\n"), limits.maxOutputChars);
}
