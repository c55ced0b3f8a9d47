import { realpathSync } from "node:fs";
import { posix, resolve, win32 } from "node:path";

/** As the caller means it. An absolute path or `~` is left to the gateway, which may be behind a forwarded port. */
function fromHere(path: string, gatewayPlatform: string): string {
  const { isAbsolute } = gatewayPlatform === "win32" ? win32 : posix;
  const isTheirs = /^~($|[\\/])/.test(path) || (gatewayPlatform !== process.platform && isAbsolute(path));
  return isTheirs || path === "" ? path : resolve(path);
}

export function withCallerPaths<Params extends object>(params: Params, gatewayPlatform: string): Params {
  if (!("workspace" in params) || typeof params.workspace !== "string") return params;
  return { ...params, workspace: fromHere(params.workspace, gatewayPlatform) };
}

export function callerWorkspace(gatewayPlatform: string): string {
  const chosen = process.env.AGENT_WORKSPACE?.trim();
  return chosen ? fromHere(chosen, gatewayPlatform) : realpathSync.native(".");
}
