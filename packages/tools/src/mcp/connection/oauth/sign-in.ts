import { exchangeAuthorization, registerClient, startAuthorization } from "@modelcontextprotocol/sdk/client/auth.js";
import { codeOf, messageOf } from "@tiller/protocol";
import { brief, McpFailure } from "../failure.ts";
import { serverUrl } from "../server-fetch.ts";
import { type Account, Grant, secretKey, tokenFields } from "./account.ts";
import { type Authority, discover } from "./discovery.ts";
import { oauthFetch } from "./oauth-fetch.ts";
import { listenForRedirect, type Redirect } from "./redirect.ts";

export interface SignIn {
  /** For the system browser. Always http or https. */
  readonly url: string;
  /** Resolves once the tokens are stored. */
  readonly done: Promise<void>;
  cancel(): void;
}

const PATIENCE_MS = 10 * 60_000;

function failed({ name, address }: Account, error: unknown): McpFailure {
  if (error instanceof McpFailure) return error;
  const why =
    codeOf(error) === "EADDRINUSE"
      ? `Another program uses port ${address.oauth?.callbackPort}.`
      : messageOf(error) || (error as Error).name;
  return new McpFailure("sign_in", `Signing in to ${name} failed. ${brief(why)}`, { cause: error });
}

async function identify(account: Account, { metadata, scope }: Authority, uri: string): Promise<Grant["client"]> {
  const { clientId, clientSecret, clientMetadataUrl } = account.address.oauth ?? {};
  if (clientId) return { client_id: clientId, client_secret: clientSecret };
  if (clientMetadataUrl && metadata.client_id_metadata_document_supported) return { client_id: clientMetadataUrl };
  if (!metadata.registration_endpoint) {
    throw new Error(
      "It does not register clients by itself. Register one with it, and give its client ID in mcp.json.",
    );
  }
  const offered = metadata.token_endpoint_auth_methods_supported ?? ["none"];
  const method = ["none", "client_secret_basic", "client_secret_post"].find((each) => offered.includes(each));
  const registered = await registerClient(metadata.issuer, {
    metadata,
    clientMetadata: {
      client_name: "Tiller",
      redirect_uris: [uri],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
      token_endpoint_auth_method: method,
    },
    ...(scope && { scope }),
    fetchFn: oauthFetch(account),
  }).catch((error: unknown) => {
    if (!messageOf(error).startsWith("HTTP 404")) throw error;
    throw new Error(
      "It has no place to register clients. It may need no sign-in, or a key in a header, or a client ID.",
    );
  });
  return Grant.shape.client.parse(registered);
}

function codeIn(query: URLSearchParams, { metadata }: Authority): string {
  const issuer = query.get("iss");
  if (issuer !== null && issuer !== metadata.issuer)
    throw new Error("The answer came from another authorization server.");
  const code = query.get("code");
  if (code) return code;
  throw new Error(`The answer was: ${query.get("error_description") ?? query.get("error") ?? "no code"}`);
}

async function authorize(account: Account, authority: Authority, redirect: Redirect): Promise<SignIn> {
  const { metadata, resource, scope } = authority;
  const client = await identify(account, authority, redirect.uri);
  const common = { metadata, clientInformation: client, resource };
  const { authorizationUrl, codeVerifier } = await startAuthorization(metadata.issuer, {
    ...common,
    redirectUrl: redirect.uri,
    state: redirect.state,
    ...(scope && { scope }),
  });

  async function redeem(authorizationCode: string): Promise<void> {
    const exchange = { ...common, authorizationCode, codeVerifier, redirectUri: redirect.uri };
    const tokens = await exchangeAuthorization(metadata.issuer, { ...exchange, fetchFn: oauthFetch(account) });
    const grant: Grant = {
      tokenEndpoint: metadata.token_endpoint,
      authMethods: metadata.token_endpoint_auth_methods_supported ?? [],
      client,
      resource,
      scope: tokens.scope ?? scope,
      ...tokenFields(tokens),
    };
    await account.secrets.set(secretKey(account.address.url, "grant"), JSON.stringify(grant));
  }

  const givenUp = Promise.withResolvers<never>();
  const giveUp = (why: string): void => givenUp.reject(failed(account, new Error(why)));
  const timer = setTimeout(giveUp, PATIENCE_MS, "It was not finished within 10 minutes.").unref();
  const done = Promise.race([redirect.arrival, givenUp.promise])
    .then(async ({ query, reply }) => {
      try {
        await redeem(codeIn(query, authority));
        reply(`Tiller is signed in to ${account.name}. You can close this tab.`);
      } catch (error) {
        const failure = failed(account, error);
        reply(failure.message);
        throw failure;
      }
    })
    .finally(() => {
      clearTimeout(timer);
      redirect.close();
    });
  // Whoever cancels need not wait for the result.
  done.catch(() => {});
  return { url: authorizationUrl.href, done, cancel: () => giveUp("It was cancelled.") };
}

/** Only for when the user asks: it registers Tiller with the authorization server and listens on a port. */
export async function beginSignIn(account: Account): Promise<SignIn> {
  serverUrl(account.name, account.address);
  let redirect: Redirect | undefined;
  try {
    const authority = await discover(account);
    redirect = await listenForRedirect(account.address.oauth?.callbackPort);
    return await authorize(account, authority, redirect);
  } catch (error) {
    redirect?.close();
    throw failed(account, error);
  }
}
