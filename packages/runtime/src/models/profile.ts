import { hash } from "node:crypto";
import { knownModel } from "@tiller/models";
import { type Api, PRESETS, type ProfileFields, type ProfileInfo, type Provider } from "@tiller/protocol";

export interface Secrets {
  readonly keys: readonly string[];
  readonly headers: Readonly<Record<string, string>>;
}

/** A model profile with its secrets. It never leaves the runtime. */
export interface Profile extends Secrets {
  readonly id: string;
  readonly fields: ProfileFields;
  readonly keyIndex: number;
  readonly keysLost: boolean;
  /** Set while its saved secrets are behind the passphrase: the error for whoever needs them. */
  readonly locked?: Error | undefined;
  readonly fromVariable: string | null;
}

export const NO_SECRETS: Secrets = { keys: [], headers: {} };

/** A shorter key would give too much of itself away. */
const HINTED_KEY_LENGTH = 20;

export function originOf(baseUrl: string): string {
  return URL.parse(baseUrl)?.origin ?? baseUrl;
}

/** Other servers are often called "openai" after their protocol, and few of them speak Responses. */
export function apiOf({ api, provider, baseUrl }: { api?: Api | undefined; provider: Provider; baseUrl: string }): Api {
  const isImitation = provider === "openai" && originOf(baseUrl) !== originOf(PRESETS.openai.baseUrl);
  return api ?? (isImitation ? "chat_completions" : PRESETS[provider].apis[0]);
}

/** Names a key by its place and its pool, so that it tells nothing of the key and is void once the pool changes. */
export function keyId({ id, keys }: Profile, index: number): string {
  return `${index}-${hash("sha256", JSON.stringify([id, keys])).slice(0, 4)}`;
}

export function takesImages({ fields }: Profile): boolean {
  if (fields.provider === "extension" || fields.provider === "builtin") return false;
  return fields.supportsImages ?? knownModel(fields.model).supportsImages ?? false;
}

export function describeProfile(profile: Profile): ProfileInfo {
  const { id, fields, keys, headers, keyIndex, keysLost, fromVariable } = profile;
  return {
    ...fields,
    id,
    name: fields.name ?? fields.model,
    api: apiOf(fields),
    enabled: fields.enabled ?? true,
    takesImages: takesImages(profile),
    keys: keys.map((key, index) => ({
      id: keyId(profile, index),
      hint: key.length >= HINTED_KEY_LENGTH ? key.slice(-4) : "",
    })),
    keyIndex: keys.length ? keyIndex % keys.length : 0,
    keysLost,
    keysLocked: profile.locked && true,
    headerNames: Object.keys(headers),
    fromVariable,
  };
}

/** The fact that holds a pool's position. It goes by a hash, so that the environment's keys are not stored. */
export function positionFact(keys: readonly string[]): string {
  return `key-position ${hash("sha256", JSON.stringify(keys)).slice(0, 16)}`;
}

/** The same server and keys with another model, less what was said of the profile's own. */
export function withModel(profile: Profile, model: string | undefined): Profile {
  if (model === undefined || model === profile.fields.model) return profile;
  const { contextWindow: _window, prices: _prices, supportsImages: _images, ...fields } = profile.fields;
  return { ...profile, fields: { ...fields, model } };
}
