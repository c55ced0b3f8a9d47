import { LONGEST_TIMER_MS } from "@tiller/protocol";
import type { ConnectOptions, McpConnection, McpSecrets } from "@tiller/tools/mcp-connection";
import type { BaseParts } from "../parts.ts";
import { version } from "../version.ts";
import type { Launch } from "./config/launch.ts";

const TOKEN = /"(?:accessToken|refreshToken|client_secret)":"([^"]+)"/g;

/** OAuth's tokens, in the secret store. They are masked from when they pass through here. */
export function oauthSecrets({ profiles }: BaseParts): McpSecrets {
  function remembered(value: string): string {
    profiles.remember({ keys: [...value.matchAll(TOKEN)].map(([, token = ""]) => token), headers: {} });
    return value;
  }
  return {
    async get(key) {
      const store = await profiles.secretStore();
      const found = await store.read(key);
      if (found === "locked") throw store.lockedError();
      return typeof found === "object" && typeof found.value === "string" ? remembered(found.value) : undefined;
    },
    set: async (key, value) => (await profiles.secretStore()).write(key, remembered(value)),
    delete: async (key) => (await profiles.secretStore()).remove(key),
  };
}

/** It goes through the user's proxy, as requests to models do. It has no limit on silence, which would cut an idle stream. */
export async function fetchFor({ env }: BaseParts): Promise<typeof fetch> {
  return (await import("@tiller/models/http-fetch")).createHttpFetch({ env, timeoutMs: LONGEST_TIMER_MS });
}

/** The first use of the SDK. */
export async function connectTo(
  parts: BaseParts,
  name: string,
  launch: Launch,
  hooks: Pick<ConnectOptions, "log" | "signal" | "onLost" | "onListChanged">,
): Promise<McpConnection> {
  const { connect } = await import("@tiller/tools/mcp-connection");
  const means =
    launch.address.transport === "stdio"
      ? { startServer: parts.shell.startServer.bind(parts.shell) }
      : { fetch: await fetchFor(parts), secrets: oauthSecrets(parts) };
  return connect({ name, clientVersion: version(), ...launch, ...means, ...hooks });
}
