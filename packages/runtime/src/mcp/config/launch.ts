import { homedir } from "node:os";
import { resolve } from "node:path";
import { type McpServerFields, TillerError } from "@tiller/protocol";
import { hasSecretName } from "@tiller/shell/secret-variables";
import type { McpAddress } from "@tiller/tools/mcp-connection";
import { expandHome } from "@tiller/workspace";
import type { BaseParts } from "../../parts.ts";
import { envFileValues } from "../../settings/load.ts";
import { type Credentials, mapValues, splitCredentials } from "./credentials.ts";

/** A definition with everything filled in. It never leaves the runtime. */
export interface Launch {
  readonly address: McpAddress;
  readonly timeoutMs: number;
}

const DEFAULT_TIMEOUT_SECONDS = 60;
const REFERENCE = /\$\{(?:(secret|input|env):(?!-))?([^}:]+)(?::-([^}]*))?\}|\{env:(\w+)\}|\$([a-z_]\w*)/gi;

const invalid = (message: string): TillerError => new TillerError("invalid_config", message);
const atHome = (path: string): string => expandHome(path, homedir());

/** Such a server runs once for each workspace. */
export function dependsOnWorkspace(fields: McpServerFields): boolean {
  return /\$\{workspaceFolder\}/.test(JSON.stringify(fields)) || /^(?![~$/\\]|[a-z]:)./i.test(fields.cwd ?? "");
}

/** The environment comes first, then Tiller's `.env`, then the login shell, which is started only if need be. */
async function variablesFor(parts: BaseParts, fields: McpServerFields): Promise<(name: string) => string | undefined> {
  const names = [...JSON.stringify(fields).matchAll(REFERENCE)]
    .filter(([, kind]) => kind !== "secret")
    .map(([, , braced, , other, bare]) => braced ?? other ?? bare ?? "")
    .filter((name) => name !== "workspaceFolder");
  const sources = names.length ? [parts.env, envFileValues(parts.env, parts.configuration.folders)] : [];
  const lookUp = (name: string): string | undefined =>
    sources
      .flatMap((source, index) => (index === 1 ? source[name.toUpperCase()] : source[name]))
      .find((value) => typeof value === "string" && value !== "");
  if (names.some((name) => lookUp(name) === undefined)) sources.push(await parts.shell.environment());
  return lookUp;
}

function addressOf(fields: McpServerFields, folder: string): McpAddress {
  const { command = "", args = [], env = {}, cwd = ".", url = "", headers, oauth } = fields;
  const transport = fields.transport ?? (url ? "http" : "stdio");
  if (transport === "stdio")
    return { transport, command: atHome(command), args: args.map(atHome), env, cwd: resolve(folder, atHome(cwd)) };
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? "")) throw invalid("Its url must begin with https:// or http://.");
  const client = oauth && {
    clientId: oauth.client_id ?? oauth.clientId,
    clientSecret: oauth.client_secret ?? oauth.clientSecret,
    clientMetadataUrl: oauth.client_metadata_url,
    scope: oauth.scope,
    callbackPort: Number(oauth.callback_port ?? oauth.callbackPort) || undefined,
  };
  return { transport, url, headers, oauth: client };
}

/** From here on, its credentials are masked. With no workspace it runs in the home folder. */
export async function launchOf(
  parts: BaseParts,
  given: McpServerFields,
  credentials: Credentials,
  workspace: string = homedir(),
): Promise<Launch> {
  const variable = await variablesFor(parts, given);
  const keys: string[] = [];
  const fields = mapValues(given, (value) =>
    value.replace(REFERENCE, (whole, kind, braced, fallback, other, bare) => {
      const name: string = braced ?? other ?? bare;
      if (name === "workspaceFolder") return workspace;
      if (name === "userHome") return homedir();
      if (kind === "input") throw invalid(`${whole} is a prompt of another program. Put the value in its place.`);
      const found = kind === "secret" ? credentials[name] : variable(name);
      if (found && (kind === "secret" || hasSecretName(name))) keys.push(found);
      if (found !== undefined || fallback !== undefined || bare) return found ?? fallback ?? whole;
      throw invalid(
        kind === "secret"
          ? `Its credential ${name} is not stored for this address. Enter it again.`
          : `The variable ${name} is not set. Set it in the environment or in Tiller's .env.`,
      );
    }),
  );
  return literalLaunch(parts, fields, workspace, keys);
}

/** For a definition that has nothing left to fill in. From here on, its credentials and `keys` are masked. */
export function literalLaunch(
  parts: BaseParts,
  fields: McpServerFields,
  workspace: string,
  keys: readonly string[] = [],
): Launch {
  parts.profiles.remember({ keys: [...keys, ...Object.values(splitCredentials(fields).credentials)], headers: {} });
  return { address: addressOf(fields, workspace), timeoutMs: (fields.timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000 };
}
