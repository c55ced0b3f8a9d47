import { refreshAuthorization } from "@modelcontextprotocol/sdk/client/auth.js";
import { OAuthError } from "@modelcontextprotocol/sdk/server/auth/errors.js";
import { messageOf } from "@tiller/protocol";
import { brief, McpFailure } from "../failure.ts";
import { type Account, Grant, readSecret, secretKey, tokenFields } from "./account.ts";
import { oauthFetch } from "./oauth-fetch.ts";

const REVOKED = ["invalid_grant", "invalid_client", "unauthorized_client", "invalid_scope", "invalid_token"];

/** The tokens of one connection. It refreshes them, and never starts a sign-in. */
export class Credentials {
  readonly #account: Account;
  readonly #key: string;
  #grant: Promise<Grant | undefined> | undefined;
  #renewal: Promise<Grant | undefined> | undefined;

  constructor(account: Account) {
    this.#account = account;
    this.#key = secretKey(account.address.url, "grant");
  }

  async token(): Promise<string | undefined> {
    this.#grant ??= this.#stored();
    const grant = await this.#grant;
    const isDue = grant?.refreshToken && (grant.expiresAt ?? Number.POSITIVE_INFINITY) <= Date.now();
    // If that fails, the old one may still do.
    return isDue ? this.renew(grant.accessToken).catch(() => grant.accessToken) : grant?.accessToken;
  }

  /** A token other than `stale`, if one can be had without the user. */
  async renew(stale: string | undefined): Promise<string | undefined> {
    // A refresh token may work only once.
    this.#renewal ??= this.#refresh(stale).finally(() => {
      this.#renewal = undefined;
    });
    const grant = await this.#renewal;
    this.#grant = Promise.resolve(grant);
    return grant?.accessToken;
  }

  async remember({ scope, resourceMetadataUrl }: { scope?: string; resourceMetadataUrl?: URL }): Promise<void> {
    const { secrets, address } = this.#account;
    // The sign-in that follows will store new tokens.
    this.#grant = undefined;
    const key = secretKey(address.url, "challenge");
    const challenge = JSON.stringify({ scope, resourceMetadataUrl });
    if ((await secrets.get(key)) !== challenge) await secrets.set(key, challenge);
  }

  #stored(): Promise<Grant | undefined> {
    return readSecret(this.#account.secrets, this.#key, Grant);
  }

  async #refresh(stale: string | undefined): Promise<Grant | undefined> {
    const { name, secrets } = this.#account;
    // Another Tiller on the same data folder may have refreshed it already.
    const grant = await this.#stored();
    if (grant?.accessToken !== stale) return grant;
    if (!grant?.refreshToken) return undefined;
    try {
      const tokens = await refreshAuthorization(grant.tokenEndpoint, {
        metadata: {
          issuer: grant.tokenEndpoint,
          authorization_endpoint: grant.tokenEndpoint,
          response_types_supported: [],
          token_endpoint: grant.tokenEndpoint,
          token_endpoint_auth_methods_supported: grant.authMethods,
        },
        clientInformation: grant.client,
        refreshToken: grant.refreshToken,
        resource: grant.resource,
        fetchFn: oauthFetch(this.#account),
      });
      const renewed = { ...grant, ...tokenFields(tokens) };
      await secrets.set(this.#key, JSON.stringify(renewed));
      return renewed;
    } catch (error) {
      if (!(error instanceof OAuthError && REVOKED.includes(error.errorCode))) {
        throw new McpFailure("unreachable", `The sign-in to ${name} could not be renewed: ${brief(messageOf(error))}`);
      }
      const latest = await this.#stored();
      if (latest?.accessToken !== stale) return latest;
      await secrets.delete(this.#key);
      return undefined;
    }
  }
}
