import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { repairAddress } from "@tiller/models";
import { type MethodParams, PRESETS, type ProfileList, TillerError } from "@tiller/protocol";
import type { SecretStore } from "@tiller/store/secrets";
import { newId } from "../ids.ts";
import type { Configuration } from "../settings/load.ts";
import { oneAtATime } from "../time/one-at-a-time.ts";
import { secretsOf } from "./form-secrets.ts";
import { type EnvironmentProfiles, profilesFromEnvironment } from "./from-environment.ts";
import { valuesToMask } from "./known-keys.ts";
import { listModelFiles, profileOfFile } from "./model-files.ts";
import { describeProfile, type Profile, positionFact, withModel } from "./profile.ts";
import type { Saved, SavedProfiles } from "./saved-profiles.ts";

const isEnabled = ({ fields }: Profile): boolean => fields.enabled !== false;

/**
 * The model profiles. Until one is saved they are the environment's, which the first change then saves too. Each file
 * in the models folders is one as well, and is saved only if it is edited.
 */
export class Profiles {
  /** Every key seen, for masking. */
  readonly secrets: Set<string> = new Set();
  /** Goes up at each change, so that a running turn knows to look again. */
  version = 0;
  readonly #configuration: Configuration;
  readonly #env: NodeJS.ProcessEnv;
  readonly #path: string;
  readonly #environment: EnvironmentProfiles;
  readonly #headless: boolean;
  readonly #readFact: (name: string) => unknown;
  /** From `ACTIVE_MODEL_PROFILE_ID`, until the user picks another. */
  #forcedId: string | undefined;
  /** The user has picked a profile since the start, which outranks what flags and variables named. */
  #isPicked = false;
  #stores: Promise<{ saved: SavedProfiles; secrets: SecretStore }> | undefined;
  readonly #inTurn = oneAtATime();

  constructor(
    configuration: Configuration,
    env: NodeJS.ProcessEnv,
    headless: boolean,
    readFact: (name: string) => unknown,
  ) {
    const { settings, folders } = configuration;
    this.#configuration = configuration;
    this.#env = env;
    this.#path = resolve(folders.data, settings.MODEL_PROFILE_CONFIG_PATH);
    this.#environment = profilesFromEnvironment(configuration);
    this.#headless = headless;
    this.#readFact = readFact;
    this.#forcedId = this.#environment.forcedId;
    for (const profile of this.#environment.profiles) this.remember(profile);
    for (const secret of [env.TILLER_TOKEN, env.TILLER_PASSPHRASE]) if (secret) this.secrets.add(secret);
  }

  remember(secrets: Parameters<typeof valuesToMask>[0]): void {
    for (const value of valuesToMask(secrets)) this.secrets.add(value);
  }

  async list(): Promise<ProfileList> {
    const all = await this.#inTurn(() => this.#all());
    return { profiles: all.profiles.map(describeProfile), activeId: this.#pick(all, undefined)?.id ?? null };
  }

  async find(id: string | undefined): Promise<Profile | undefined> {
    return id === undefined ? undefined : this.get(id);
  }

  async get(id: string): Promise<Profile> {
    return named(await this.#inTurn(() => this.#all()), id);
  }

  /** The profile for a chat that has chosen this one, or none. */
  async resolve(chosenId?: string): Promise<Profile | undefined> {
    const found = await this.#choose(chosenId);
    const profile = found && withModel(found, this.#isPicked ? undefined : this.#environment.otherModel);
    return profile?.fields.model ? profile : undefined;
  }

  async require(chosenId?: string): Promise<Profile> {
    const profile = await this.resolve(chosenId);
    if (profile?.locked) throw profile.locked;
    if (profile?.keysLost) {
      const message = `The keys of ${describeProfile(profile).name} cannot be decrypted. Unlock the keychain, or enter them again in Settings or with "tiller models add --replace".`;
      throw new TillerError("invalid_config", message);
    }
    if (profile) return profile;
    throw new TillerError(
      "invalid_config",
      "No model is set up. Choose one in the app, or set OPENAI_MODEL with OPENAI_BASE_URL or a provider's key.",
    );
  }

  needsSetup(active: Profile | undefined): boolean {
    return !active || (active.fromVariable !== null && !this.#environment.isChosen && !this.#forcedId);
  }

  save({ profileId, keys, headers, ...given }: MethodParams<"profiles.save">): Promise<Profile> {
    const baseUrl = addressToSave(given);
    const { label, apis } = PRESETS[given.provider];
    if (given.api && !apis.includes(given.api))
      throw new TillerError("invalid_request", `${label} does not speak ${given.api}. It speaks ${apis.join(" or ")}.`);

    return this.#change(async (saved, all) => {
      const before = profileId === undefined ? undefined : named(all, profileId);
      const secrets = secretsOf({ keys, headers }, baseUrl, before);
      const profile: Profile = {
        ...secrets,
        id: before?.id ?? newId().slice(0, 10),
        fields: { ...given, baseUrl },
        keyIndex: Math.max(0, secrets.keys.indexOf(before?.keys[before.keyIndex] ?? "")),
        keysLost: Boolean(before?.keysLost) && !secrets.keys.length,
        fromVariable: null,
      };
      this.remember(profile);
      await saved.put(profile);
      if (this.needsSetup(this.#pick(all, undefined))) await saved.activate(profile.id);
      return profile;
    });
  }

  duplicate(id: string): Promise<Profile> {
    return this.#change(async (saved, all) => {
      const original = named(all, id);
      if (original.locked) throw original.locked;
      const fields = { ...original.fields, name: `${describeProfile(original).name.slice(0, 95)} copy` };
      const copy: Profile = { ...original, id: newId().slice(0, 10), fields, keysLost: false, fromVariable: null };
      await saved.put(copy);
      return copy;
    });
  }

  remove(id: string): Promise<void> {
    return this.#change(async (saved, all) => {
      const { fields } = named(all, id);
      const file = listModelFiles(this.#configuration.folders).find((each) => profileOfFile(each).id === id);
      if (file)
        throw new TillerError(
          "conflict",
          `${fields.name ?? fields.model} is the file ${file.path}. Delete or move that file, or disable the profile.`,
        );
      await saved.remove(id);
    });
  }

  async activate(id: string): Promise<Profile> {
    // What the environment describes is never saved from a terminal, so it can be picked only for this run.
    const unsaved = this.#headless ? this.#environment.profiles.find((profile) => profile.id === id) : undefined;
    if (unsaved && (await this.#inTurn(() => this.#all())).profiles.every((one) => one.id !== id || one.fromVariable)) {
      [this.#forcedId, this.#isPicked] = [id, true];
      this.version++;
      return unsaved;
    }
    return this.#change(async (saved, all) => {
      const profile = named(all, id);
      if (!isEnabled(profile))
        throw new TillerError("conflict", `${describeProfile(profile).name} is disabled. Enable it in Settings.`);
      await saved.activate(id);
      [this.#forcedId, this.#isPicked] = [undefined, this.#headless];
      return profile;
    });
  }

  async saveKeyIndex(id: string, index: number): Promise<void> {
    await this.#inTurn(async () => (await this.#open()).saved.setKeyIndex(id, index));
  }

  async #choose(chosenId: string | undefined): Promise<Profile | undefined> {
    const given = this.#headless && !this.#forcedId && !this.#isPicked ? this.#environment.profiles[0] : undefined;
    if (given && this.#environment.isChosen) return given;
    const all = await this.#inTurn(() => this.#all());
    const picked = this.#pick(all, chosenId);
    // A key that is merely in the shell counts only while no saved profile can be used.
    if (given && chosenId === undefined && picked?.fromVariable !== null) return given;
    if (chosenId === undefined || picked?.id === chosenId || (this.#headless && this.#forcedId)) return picked;
    // Neither the default profile nor a key that is merely in the shell may take a local chat to a hosted model.
    const disabled = all.profiles.find(({ id }) => id === chosenId);
    const what = disabled ? `, ${describeProfile(disabled).name}, is disabled` : " no longer exists";
    const how = this.#headless ? " with --profile NAME, or in the app" : "";
    throw new TillerError("invalid_config", `This chat's model profile${what}. Pick a model for the chat${how}.`);
  }

  #pick({ profiles, activeId }: Saved, chosenId: string | undefined): Profile | undefined {
    const forced = this.#forcedId;
    const all = [...profiles, ...this.#environment.profiles];
    const wanted =
      all.find(({ id }) => id === forced) ??
      all.find(({ fields }) => forced && (fields.name ?? fields.model) === forced);
    if (forced && !wanted) {
      const ids = profiles.map(({ id }) => id).join(", ") || "none";
      throw new TillerError(
        "invalid_config",
        `There is no model profile ${JSON.stringify(forced)}. The profiles are: ${ids}.`,
      );
    }
    const usable = profiles.filter(isEnabled);
    const chosen = usable.find(({ id }) => id === chosenId);
    return (
      (this.#headless ? (wanted ?? chosen) : (chosen ?? wanted)) ??
      usable.find(({ id }) => id === activeId) ??
      usable[0]
    );
  }

  #seeds(): Saved {
    const profiles = this.#environment.profiles
      .filter(({ fields }) => fields.model)
      .map((profile) => ({ ...profile, keyIndex: Number(this.#readFact(positionFact(profile.keys)) ?? 0) }));
    return { profiles, activeId: profiles[0]?.id };
  }

  async #all(): Promise<Saved> {
    const { profiles, activeId } = await this.#savedOrSeeds();
    const files = listModelFiles(this.#configuration.folders).map(profileOfFile);
    const unsaved = files.filter((file) => profiles.every(({ id }) => id !== file.id));
    // A model that the user put there says more than a key that is merely in the shell.
    const yieldsToFile = profiles[0]?.fromVariable && !this.#environment.isChosen;
    return { profiles: [...profiles, ...unsaved], activeId: (yieldsToFile ? unsaved[0]?.id : undefined) ?? activeId };
  }

  async #savedOrSeeds(): Promise<Saved> {
    const saved = existsSync(this.#path) ? await (await this.#open()).saved.read() : undefined;
    for (const profile of saved?.profiles ?? []) this.remember(profile);
    // A file with an active profile and none left is one whose last profile the user has deleted.
    return saved && (saved.profiles.length || saved.activeId !== undefined) ? saved : this.#seeds();
  }

  #change<Result>(change: (saved: SavedProfiles, all: Saved) => Promise<Result>): Promise<Result> {
    return this.#inTurn(async () => {
      const [all, { saved }] = [await this.#all(), await this.#open()];
      const seeds = this.#headless ? [] : all.profiles.filter(({ fromVariable }) => fromVariable !== null);
      for (const seed of seeds) await saved.put(seed);
      if (seeds[0]) await saved.activate(all.activeId ?? seeds[0].id);
      try {
        return await change(saved, all);
      } finally {
        this.version++;
      }
    });
  }

  async secretStore(): Promise<SecretStore> {
    return (await this.#open()).secrets;
  }

  #open(): Promise<{ saved: SavedProfiles; secrets: SecretStore }> {
    this.#stores ??= Promise.all([import("./saved-profiles.ts"), import("@tiller/store/secrets")]).then(
      ([{ SavedProfiles }, { SecretStore }]) => {
        const { settings, folders } = this.#configuration;
        const secrets = new SecretStore({ folder: folders.data, env: { ...this.#env, KEYCHAIN: settings.KEYCHAIN } });
        return { secrets, saved: new SavedProfiles(this.#path, secrets) };
      },
    );
    return this.#stores;
  }
}

function named({ profiles }: Saved, id: string): Profile {
  const profile = profiles.find((candidate) => candidate.id === id);
  if (!profile) throw new TillerError("not_found", `There is no model profile ${JSON.stringify(id)}.`);
  return profile;
}

/** A whole address is taken as it is, since the connection test may have found it to work just so. */
function addressToSave({ provider, baseUrl }: Pick<MethodParams<"profiles.save">, "provider" | "baseUrl">): string {
  const isWhole =
    provider !== "builtin" &&
    /^https?:\/\/[^\s@]+$/i.test(baseUrl) &&
    !/\/(chat\/completions|responses|messages)\/?$/.test(baseUrl);
  return isWhole && URL.canParse(baseUrl) ? baseUrl.replace(/\/+$/, "") : repairAddress(provider, baseUrl);
}
