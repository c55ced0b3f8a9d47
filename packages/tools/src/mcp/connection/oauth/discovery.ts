import { discoverOAuthServerInfo, extractWWWAuthenticateParams } from "@modelcontextprotocol/sdk/client/auth.js";
import type { AuthorizationServerMetadata } from "@modelcontextprotocol/sdk/shared/auth.js";
import { checkResourceAllowed } from "@modelcontextprotocol/sdk/shared/auth-utils.js";
import { type Account, Challenge, Grant, readSecret, secretKey } from "./account.ts";
import { assertSafe, oauthFetch } from "./oauth-fetch.ts";

export interface Authority {
  readonly metadata: AuthorizationServerMetadata;
  readonly resource: string;
  readonly scope: string | undefined;
}

async function provokeChallenge(account: Account): Promise<Challenge> {
  const { url, transport } = account.address;
  const headers = { accept: "application/json, text/event-stream", "content-type": "application/json" };
  const ping = { method: "POST", body: JSON.stringify({ jsonrpc: "2.0", id: 0, method: "ping" }) };
  const response = await oauthFetch(account)(url, { headers, ...(transport === "http" && ping) });
  await response.body?.cancel();
  const { scope, resourceMetadataUrl } = extractWWWAuthenticateParams(response);
  return { scope, resourceMetadataUrl: resourceMetadataUrl?.href };
}

/** Servers of March 2025 may publish nothing, and have these paths. */
function defaultMetadata(issuer: string): AuthorizationServerMetadata {
  return {
    issuer,
    authorization_endpoint: new URL("/authorize", issuer).href,
    token_endpoint: new URL("/token", issuer).href,
    registration_endpoint: new URL("/register", issuer).href,
    response_types_supported: ["code"],
    code_challenge_methods_supported: ["S256"],
  };
}

/** Who signs the user in to this server, and what to ask for. */
export async function discover(account: Account): Promise<Authority> {
  const { address, secrets } = account;
  const home = new URL(address.url);
  // The query may hold a key.
  const bare = home.origin + home.pathname.replace(/^\/$/, "");
  const challenge =
    (await readSecret(secrets, secretKey(address.url, "challenge"), Challenge)) ?? (await provokeChallenge(account));
  const found = await discoverOAuthServerInfo(bare, {
    fetchFn: oauthFetch(account),
    ...(challenge.resourceMetadataUrl && { resourceMetadataUrl: new URL(challenge.resourceMetadataUrl) }),
  });
  const resource = found.resourceMetadata?.resource ?? bare;
  if (!checkResourceAllowed({ requestedResource: bare, configuredResource: resource })) {
    throw new Error(`It asks for a token that is meant for another server, ${resource}.`);
  }
  const metadata = found.authorizationServerMetadata ?? defaultMetadata(found.authorizationServerUrl);
  assertSafe(account, new URL(metadata.authorization_endpoint));
  assertSafe(account, new URL(metadata.token_endpoint));
  // Some directories, whose clients are registered by hand, have PKCE and do not say so.
  if (!metadata.code_challenge_methods_supported && !address.oauth?.clientId) {
    throw new Error("Its authorization server does not offer PKCE.");
  }

  const held = await readSecret(secrets, secretKey(address.url, "grant"), Grant);
  const first = address.oauth?.scope ?? challenge.scope ?? found.resourceMetadata?.scopes_supported?.join(" ");
  // A step up keeps what was granted before.
  const wanted = [first, held?.scope, held && challenge.scope].flatMap((scope) => scope?.match(/\S+/g) ?? []);
  return { metadata, resource, scope: [...new Set(wanted)].join(" ") || undefined };
}
