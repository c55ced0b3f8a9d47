import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { type GatewayAddress, parseGateway } from "@tiller/client";
import { TillerError } from "@tiller/protocol";

export interface LaunchFlags {
  workspace?: string;
  /** A running gateway to show, in place of one of the app's own. */
  gateway?: GatewayAddress;
}

export function launchFlags(): LaunchFlags {
  // Not strict: Chromium's own switches are among the arguments.
  const options = { workspace: { type: "string" }, gateway: { type: "string" } } as const;
  const { workspace, gateway } = parseArgs({ args: process.argv.slice(1), options, strict: false }).values;
  const wrong = (message: string): TillerError => new TillerError("invalid_config", message);
  if (typeof workspace === "boolean") throw wrong("Give a folder after --workspace.");
  if (typeof gateway === "boolean") throw wrong("Give an address after --gateway.");
  if (gateway === undefined) return workspace === undefined ? {} : { workspace: resolve(workspace) };
  if (workspace !== undefined)
    throw wrong("--workspace cannot be used with --gateway: new chats open where the gateway was started.");
  return { gateway: parseGateway(gateway, process.env.TILLER_TOKEN) };
}
