import { isAbsolute } from "node:path";
import type { McpServerFields } from "@tiller/protocol";
import { hasSecretName, holdsSecret } from "@tiller/shell/secret-variables";
import * as z from "zod";
import type { Profiles } from "../../models/profiles.ts";

export type Credentials = Record<string, string>;

export const STORED = /\$\{secret:([^}]+)\}/g;
/** `$word` is left out, since a password can hold that. */
const REFERS = /\$\{[^}]+\}|\{env:\w+\}|^(\w+ )?\$[A-Z_][A-Z\d_]*$/;
/** Masking what these hold would mangle ordinary text. */
const ABOUT_SECRET = /[-_](path|file|dir|mode|type|method|name)$/i;
const PATH = /^(~|\.{1,2})[\\/]|^[a-zA-Z]:[\\/]|^\/([a-z]+|Users)\//;
const URL_PASSWORD = /(?<=:\/\/[^\s/:@]*:)[^\s/]+(?=@)|(?<=https?:\/\/)[^\s/:@]+(?=@)/g;
const URL_PARAMETER = /(?<=[?&;]([\w-]+)=)[^&;#\s]+/g;
/** As in `--env=TOKEN=…`. */
const MAX_NESTED_NAMES = 8;

const Stored = z.object({ recipient: z.string(), values: z.record(z.string(), z.string()) });

/** Changes each text of a definition. `name` is that of its variable, header or flag. */
export function mapValues(fields: McpServerFields, change: (value: string, name: string) => string): McpServerFields {
  const { command, args, cwd, url } = fields;
  const each = (values?: Credentials): Credentials | undefined =>
    values && Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value, name)]));
  return {
    ...fields,
    command: command && change(command, ""),
    args: args?.map((arg, index) => change(arg, /^--?([\w-]+)$/.exec(args[index - 1] ?? "")?.[1] ?? "")),
    env: each(fields.env),
    cwd: cwd && change(cwd, ""),
    url: url && change(url, ""),
    headers: each(fields.headers),
    oauth: each(fields.oauth),
  };
}

/** Puts `${secret:NAME}` in place of each credential. */
export function splitCredentials(given: McpServerFields): { fields: McpServerFields; credentials: Credentials } {
  const credentials: Credentials = {};
  const used = new Set([...JSON.stringify(given).matchAll(STORED)].map(([, name]) => name));
  function hide(value: string, name: string): string {
    if (REFERS.test(value)) return value;
    const stem = name.replace(/\W/g, "_").replace(/^__proto__$/, "") || "value";
    let label = stem;
    for (let count = 2; used.has(label); count++) label = `${stem}_${count}`;
    used.add(label);
    credentials[label] = value;
    return `\${secret:${label}}`;
  }
  function split(value: string, name: string, depth = 0): string {
    if (/^(|true|false|\d{1,3}|-.*)$/is.test(value) && !value.includes("=")) return value;
    if (/^[a-z][\w+.:-]*:\/\//i.test(value) && !/webhook/i.test(name)) {
      return value
        .replace(URL_PASSWORD, (password) => hide(password, "password"))
        .replace(URL_PARAMETER, (found, key: string) => (hasSecretName(key) ? hide(found, key) : found));
    }
    // `--token=…`, `TOKEN=…` for docker, and `Authorization: …` for a proxy.
    const [, lead, inner, rest] = /^(-*([\w-]+)(?:=|: ?))(.{3,})$/s.exec(value) ?? [];
    if (depth < MAX_NESTED_NAMES && !hasSecretName(name) && lead && inner && rest && !isAbsolute(value)) {
      const parted = lead + split(rest, inner, depth + 1);
      if (parted !== value || !holdsSecret(value)) return parted;
    }
    const isSecret = (hasSecretName(name) && !ABOUT_SECRET.test(name) && !PATH.test(value)) || holdsSecret(value);
    const scheme = /^(Bearer|Basic|Token) /i.exec(value)?.[0] ?? "";
    return isSecret ? scheme + hide(value.slice(scheme.length), name) : value;
  }
  return { fields: mapValues(given, split), credentials };
}

/** Stored with the credentials, so that editing `mcp.json` cannot send them to another host. */
function recipientOf({ transport, url }: McpServerFields): string {
  if (transport === "stdio" || !url) return "local";
  const bare = url.replace(STORED, "secret");
  return URL.parse(bare)?.origin ?? bare;
}

const idOf = (server: string): string => `mcp:${server}`;

export async function readCredentials(
  profiles: Profiles,
  server: string,
  fields: McpServerFields,
): Promise<Credentials> {
  if (!JSON.stringify(fields).match(STORED)) return {};
  const store = await profiles.secretStore();
  const found = await store.read(idOf(server));
  if (found === "locked") throw store.lockedError();
  const { data } = Stored.safeParse(found === "lost" ? undefined : found?.value);
  return data?.recipient === recipientOf(fields) ? data.values : {};
}

/** Those that stand in a saved definition as plain text, which `fields` may refer to if it has the same recipient. */
export function plainCredentials(saved: McpServerFields, fields: McpServerFields): Credentials {
  return recipientOf(saved) === recipientOf(fields) ? splitCredentials(saved).credentials : {};
}

export async function writeCredentials(
  profiles: Profiles,
  server: string,
  fields: McpServerFields,
  values: Credentials,
): Promise<void> {
  const store = await profiles.secretStore();
  if (Object.keys(values).length) await store.write(idOf(server), { recipient: recipientOf(fields), values });
  else await store.remove(idOf(server));
}
