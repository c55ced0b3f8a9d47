import type { TurnScope } from "../turn-scope.ts";

type Place = { kind: "sandbox" | "host" } | { kind: "none"; why: string; mayUseHost: boolean };

/** Checks need no model. */
export interface CheckScope extends Pick<TurnScope, "parts" | "chat"> {
  readonly allowsHost: boolean;
}

export function checkScopeOf({ parts, chat, services }: TurnScope): CheckScope {
  return { parts, chat, allowsHost: services().approver.allow.includes("host") };
}

/** Where the project's code may run. The host is never a fallback unless the user has allowed it. */
export async function placeOf({ parts, allowsHost }: CheckScope): Promise<Place> {
  const { works, problem, setting } = await parts.shell.sandboxStatus();
  if (works && setting !== "off") return { kind: "sandbox" };
  const mayUseHost = setting !== "required";
  if (mayUseHost && allowsHost) return { kind: "host" };
  const why = setting === "off" ? "The sandbox is switched off." : `No sandbox works here. ${problem ?? ""}`.trim();
  return { kind: "none", why, mayUseHost };
}
