import type { TurnScope } from "../services.ts";

type Place = { kind: "sandbox" | "host" } | { kind: "none"; why: string; mayUseHost: boolean };

/** Where the project's code may run. The host is never a fallback unless the user has allowed it. */
export async function placeOf({ parts, services }: TurnScope): Promise<Place> {
  const { works, problem, setting } = await parts.shell.sandboxStatus();
  if (works && setting !== "off") return { kind: "sandbox" };
  const mayUseHost = setting !== "required";
  if (mayUseHost && services().approver.allow.includes("host")) return { kind: "host" };
  const why = setting === "off" ? "The sandbox is switched off." : `No sandbox works here. ${problem ?? ""}`.trim();
  return { kind: "none", why, mayUseHost };
}
