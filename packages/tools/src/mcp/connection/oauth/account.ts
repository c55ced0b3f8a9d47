import { createHash } from "node:crypto";
import { OAuthClientInformationSchema, type OAuthTokens } from "@modelcontextprotocol/sdk/shared/auth.js";
import * as z from "zod";
import type { HttpAddress, McpSecrets } from "../types.ts";

export interface Account {
  readonly name: string;
  readonly address: HttpAddress;
  readonly secrets: McpSecrets;
  readonly fetch: typeof fetch;
}

/** It names its own token endpoint, so a server that later points elsewhere cannot have the refresh token sent there. */
export const Grant = z.object({
  tokenEndpoint: z.string(),
  authMethods: z.array(z.string()),
  client: OAuthClientInformationSchema.extend({ token_endpoint_auth_method: z.string().optional() }),
  resource: z.string(),
  scope: z.string().optional(),
  accessToken: z.string(),
  refreshToken: z.string().optional(),
  expiresAt: z.number().optional(),
});
export type Grant = z.infer<typeof Grant>;

/** What the server said when it last refused us, for the next sign-in. */
export const Challenge = z.object({ scope: z.string().optional(), resourceMetadataUrl: z.string().optional() });
export type Challenge = z.infer<typeof Challenge>;

/** By URL and not by name, so that tokens never go to another server that takes over the name. */
export function secretKey(url: string, part: "grant" | "challenge"): string {
  const hash = createHash("sha256").update(URL.parse(url)?.href ?? url);
  return `mcp-oauth:${hash.digest("hex").slice(0, 32)}:${part}`;
}

export async function readSecret<T>(secrets: McpSecrets, key: string, schema: z.ZodType<T>): Promise<T | undefined> {
  const text = await secrets.get(key);
  try {
    return schema.parse(JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

export function tokenFields(tokens: OAuthTokens): Pick<Grant, "accessToken" | "refreshToken" | "expiresAt"> {
  return {
    accessToken: tokens.access_token,
    refreshToken: tokens.refresh_token,
    // A little early, so that it does not expire on the way.
    expiresAt: tokens.expires_in ? Date.now() + tokens.expires_in * 900 : undefined,
  };
}

export async function isSignedIn(url: string, secrets: McpSecrets): Promise<boolean> {
  return (await readSecret(secrets, secretKey(url, "grant"), Grant)) !== undefined;
}

export async function signOut(url: string, secrets: McpSecrets): Promise<void> {
  await secrets.delete(secretKey(url, "grant"));
  await secrets.delete(secretKey(url, "challenge"));
}
