import type { SecretStore } from "@tiller/store/secrets";
import * as z from "zod";
import {
  type ConfigFile,
  type Entry,
  readConfig,
  replaceConfig,
  toEntry,
  toFields,
  writeConfig,
} from "./config-file.ts";
import { splitKeys } from "./form-secrets.ts";
import { NO_SECRETS, originOf, type Profile, type Secrets } from "./profile.ts";

/** The origin is stored with the secrets, so that editing `config.json` cannot send them elsewhere. */
const StoredSecrets = z.object({
  origin: z.string(),
  keys: z.array(z.string()),
  headers: z.record(z.string(), z.string()),
});

const plainKeys = ({ api_key, api_keys }: Entry): string[] => splitKeys([...(api_keys ?? []), api_key ?? ""].join(","));

export interface Saved {
  readonly profiles: Profile[];
  readonly activeId: string | undefined;
}

/** The profiles in `config.json`, joined with their secrets. Callers take turns. */
export class SavedProfiles {
  readonly #path: string;
  readonly #secrets: SecretStore;

  constructor(path: string, secrets: SecretStore) {
    this.#path = path;
    this.#secrets = secrets;
  }

  async read(): Promise<Saved> {
    const config = await this.#imported(await readConfig(this.#path));
    const profiles: Profile[] = [];
    for (const entry of config.profiles) profiles.push(await this.#withSecrets(entry));
    return { profiles, activeId: config.active_profile ?? undefined };
  }

  /** Adds or replaces one. Secrets that cannot be read here stay stored unless there are new ones. */
  async put(profile: Profile): Promise<void> {
    const { id, fields, keyIndex, keysLost } = profile;
    const config = await readConfig(this.#path);
    if (!keysLost && !profile.locked) await this.#putSecrets(id, fields.baseUrl, profile);
    const entry = toEntry(id, fields, keyIndex);
    const isKnown = config.profiles.some((other) => other.id === id);
    const profiles = isKnown
      ? config.profiles.map((other) => (other.id === id ? { ...other, ...entry } : other))
      : [...config.profiles, entry];
    await writeConfig(this.#path, { ...config, profiles });
  }

  async remove(id: string): Promise<void> {
    await this.#change((config) => ({ ...config, profiles: config.profiles.filter((entry) => entry.id !== id) }));
    await this.#secrets.remove(id);
  }

  activate(id: string): Promise<void> {
    return this.#change((config) => ({ ...config, active_profile: id }));
  }

  setKeyIndex(id: string, index: number): Promise<void> {
    return this.#change((config) => ({
      ...config,
      profiles: config.profiles.map((entry) => (entry.id === id ? { ...entry, api_key_index: index } : entry)),
    }));
  }

  async #change(change: (config: ConfigFile) => ConfigFile): Promise<void> {
    await writeConfig(this.#path, change(await readConfig(this.#path)));
  }

  #putSecrets(id: string, baseUrl: string, { keys, headers }: Secrets): Promise<void> {
    const isEmpty = !keys.length && !Object.keys(headers).length;
    return isEmpty ? this.#secrets.remove(id) : this.#secrets.write(id, { origin: originOf(baseUrl), keys, headers });
  }

  async #withSecrets(entry: Entry): Promise<Profile> {
    const fields = toFields(entry);
    const found = await this.#secrets.read(entry.id);
    const { data } = StoredSecrets.safeParse(typeof found === "object" ? found.value : undefined);
    const { keys, headers } = data?.origin === originOf(fields.baseUrl) ? data : NO_SECRETS;
    return {
      id: entry.id,
      fields,
      keys,
      headers,
      keyIndex: Math.floor(entry.api_key_index ?? 0),
      keysLost: found === "lost",
      // Plain keys are still in the file only while the store cannot take them.
      locked: found === "locked" || plainKeys(entry).length ? this.#secrets.lockedError() : undefined,
      fromVariable: null,
    };
  }

  /** Moves plain keys to the secret store, and only then takes them out of the file. */
  async #imported(config: ConfigFile): Promise<ConfigFile> {
    const plain = config.profiles.filter((entry) => plainKeys(entry).length);
    if (!plain.length || (await this.#secrets.status()).passphrase === "locked") return config;
    for (const entry of plain) {
      const { fields, headers } = await this.#withSecrets(entry);
      await this.#putSecrets(entry.id, fields.baseUrl, { keys: plainKeys(entry), headers });
    }
    const imported = {
      ...config,
      profiles: config.profiles.map(({ api_key: _one, api_keys: _several, ...entry }) => entry),
    };
    // The comments go too: one may hold another key.
    replaceConfig(this.#path, imported);
    return imported;
  }
}
