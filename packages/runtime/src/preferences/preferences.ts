import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { maskSecrets } from "@tiller/diagnostics";
import {
  messageOf,
  PREFERENCE_NAMES,
  PREFERENCES,
  type Preference,
  type PreferenceList,
  type PreferenceName,
  TillerError,
} from "@tiller/protocol";
import type { Profiles } from "../models/profiles.ts";
import type { Configuration } from "../settings/load.ts";
import { defaultTextOf, Settings } from "../settings/schema.ts";
import { secretValuesOf } from "../settings/secret-values.ts";
import { oneAtATime } from "../time/one-at-a-time.ts";
import { problemWith } from "./check.ts";
import { IN_SECRET_STORE, readSaved, stampOf, writeSaved } from "./saved-file.ts";

type Saved = { text: string; problem?: undefined } | { text?: undefined; problem: string };

/** Their defaults allow more than the user may have chosen, so a slip in the file must not bring those back. */
const PROTECTIONS: readonly PreferenceName[] = ["SANDBOX", "PROTECTED_PATHS", "HIDDEN_PATHS"];

const LOCKED = "It is not used until your keys are unlocked.";

const isSecret = (name: PreferenceName): boolean => PREFERENCES[name] === "secret";
const secretId = (name: PreferenceName): string => `setting:${name}`;

/** What was saved in the app. It is the only writer of `configuration.settings`, and never undoes a flag or a variable. */
export class Preferences {
  readonly #configuration: Configuration;
  readonly #profiles: Profiles;
  readonly #path: string;
  #saved = new Map<PreferenceName, Saved>();
  #unreadable: string | null = null;
  #hasRead = false;
  #stamp = "";
  #loading: Promise<void> | undefined;
  readonly #inTurn = oneAtATime();

  constructor(configuration: Configuration, profiles: Profiles) {
    this.#configuration = configuration;
    this.#profiles = profiles;
    this.#path = join(configuration.folders.data, "settings.json");
    profiles.remember({ keys: secretValuesOf(configuration.settings), headers: {} });
  }

  get notices(): string[] {
    const unused = [...this.#saved].flatMap(([name, { problem }]) => {
      if (problem === LOCKED) return `The saved setting ${name} is not used until your keys are unlocked.`;
      return problem ? `The saved setting ${name} is not used. ${problem} Correct it in Settings.` : [];
    });
    return this.#unreadable ? [this.#unreadable, ...unused] : unused;
  }

  /** Throws while it is not known what the user has protected. */
  assertProtectionsKnown(): void {
    const refusal = "Tiller starts no work while it cannot tell what you have protected.";
    if (this.#unreadable && !this.#hasRead) throw new TillerError("invalid_config", `${refusal} ${this.#unreadable}`);
    for (const name of PROTECTIONS) {
      const problem = this.#saved.get(name)?.problem;
      if (!problem) continue;
      const remedy = `Correct or reset it in Settings, or in ${this.#path}.`;
      throw new TillerError("invalid_config", `${refusal} The saved setting ${name} is wrong. ${problem} ${remedy}`);
    }
  }

  /** Takes in the file if anyone has changed it. Undefined if there is nothing to wait for. Never rejects. */
  follow(): Promise<void> | undefined {
    const stamp = stampOf(this.#path);
    if (stamp !== this.#stamp) this.#reload(stamp);
    return this.#loading;
  }

  /** For when the secret store has changed, and the file has not. */
  reload(): Promise<void> {
    return this.#reload(stampOf(this.#path));
  }

  list(): PreferenceList {
    const settings = Object.fromEntries(PREFERENCE_NAMES.map((name) => [name, this.#describe(name)]));
    return { settings: settings as PreferenceList["settings"], path: this.#path, problem: this.#unreadable };
  }

  /** An empty text goes back to the default. */
  save(name: PreferenceName, text: string): Promise<PreferenceList> {
    return this.#inTurn(() => this.#save(name, text.trim()).then(() => this.list()));
  }

  async #save(name: PreferenceName, text: string): Promise<void> {
    await this.reload();
    const { settings, fixed, folders } = this.#configuration;
    const lock = fixed.get(name);
    if (this.#unreadable) throw new TillerError("invalid_config", this.#unreadable);
    if (lock && text)
      throw new TillerError(
        "conflict",
        `${lock.spelling} is set in ${lock.where}, which comes first. Change it there.`,
      );
    const problem = text && (await problemWith(name, text, folders));
    if (problem) throw new TillerError("invalid_request", problem);

    const changes = new Map([[name, text ? (isSecret(name) ? IN_SECRET_STORE : text) : undefined]]);
    // A saved key goes only to the server that it was entered for.
    const isMoved = name === "FIRECRAWL_URL" && URL.parse(text)?.origin !== URL.parse(settings[name] ?? "")?.origin;
    if (isMoved && !lock && this.#saved.has("FIRECRAWL_API_KEY")) changes.set("FIRECRAWL_API_KEY", undefined);
    if (text && isSecret(name)) await (await this.#profiles.secretStore()).write(secretId(name), text);
    await writeSaved(this.#path, changes);
    await this.reload();
    for (const [changed, value] of changes)
      if (!value && isSecret(changed)) await (await this.#profiles.secretStore()).remove(secretId(changed));
  }

  #reload(stamp: string): Promise<void> {
    this.#stamp = stamp;
    const loading = Promise.resolve(this.#loading)
      .then(() => this.#load())
      .finally(() => {
        if (this.#loading === loading) this.#loading = undefined;
      });
    this.#loading = loading;
    return loading;
  }

  async #load(): Promise<void> {
    let texts: Map<string, string>;
    try {
      texts = await readSaved(this.#path);
      this.#unreadable = null;
      this.#hasRead = true;
    } catch (error) {
      // What was read before stays in force, so that a slip in an editor lifts no protection.
      this.#unreadable = `The saved settings cannot be read. ${messageOf(error)} Correct or delete that file.`;
      return;
    }
    const saved = new Map<PreferenceName, Saved>();
    for (const name of PREFERENCE_NAMES) {
      const text = texts.get(name);
      if (text && !this.#configuration.fixed.has(name)) saved.set(name, await this.#judge(name, text));
    }
    this.#apply(saved);
  }

  async #judge(name: PreferenceName, text: string): Promise<Saved> {
    if (!isSecret(name)) {
      const problem = await problemWith(name, text, this.#configuration.folders);
      return problem ? { problem } : { text };
    }
    if (text !== IN_SECRET_STORE) return { problem: "A secret is not read from settings.json. Enter it again." };
    const found = await this.#profiles
      .secretStore()
      .then((store) => store.read(secretId(name)))
      .catch(() => undefined);
    if (found === "locked") return { problem: LOCKED };
    return typeof found === "object" && typeof found.value === "string"
      ? { text: found.value }
      : { problem: "It cannot be decrypted. Unlock the keychain, or enter it again." };
  }

  #apply(saved: Map<PreferenceName, Saved>): void {
    const configuration = this.#configuration;
    const { settings } = configuration;
    for (const name of new Set([...this.#saved.keys(), ...saved.keys()])) {
      // A running turn keeps the protection that it has.
      if (saved.get(name)?.problem && PROTECTIONS.includes(name)) continue;
      const value = Settings.shape[name].parse(saved.get(name)?.text);
      if (isDeepStrictEqual(value, settings[name])) continue;
      Object.assign(settings, { [name]: value });
      configuration.revision++;
    }
    this.#saved = saved;
    this.#profiles.remember({ keys: secretValuesOf(settings), headers: {} });
  }

  #describe(name: PreferenceName): Preference {
    const lock = this.#configuration.fixed.get(name);
    const saved = this.#saved.get(name);
    const shown = (text: string | undefined): string => {
      if (text === undefined || isSecret(name)) return "";
      const control = PREFERENCES[name];
      if (control === "text") return maskSecrets(text, this.#profiles.secrets);
      if (control === "number") return text;
      // `yes` and `WARNING` are shown as the control spells them.
      return [Settings.shape[name].parse(text)].flat().join("\n");
    };
    const defaultText = defaultTextOf(name);
    const values = { value: shown(lock?.text ?? saved?.text ?? defaultText), default: shown(defaultText) };
    if (!lock) return { ...values, source: saved ? "saved" : "default", problem: saved?.problem };
    const { source, spelling, where } = lock;
    return { ...values, source, variable: spelling, file: source === "file" ? where : undefined };
  }
}
