import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { ChatState, Model } from "@tiller/agent";
import { createLogger, type Logger } from "@tiller/diagnostics";
import { createModel, type ModelProfile } from "@tiller/models";
import { type Effort, type Generation, messageOf, TillerError } from "@tiller/protocol";
import type { BlobStore, Store } from "@tiller/store";
import { readJsonFile } from "@tiller/workspace/config";
import * as z from "zod";
import type { ExtensionProviders } from "../extensions/providers.ts";
import { findFile } from "../settings/folders.ts";
import type { Configuration } from "../settings/load.ts";
import { unlessNone } from "../settings/values.ts";
import { BuiltIn } from "./built-in.ts";
import { apiOf, type Profile, positionFact, takesImages } from "./profile.ts";
import type { Profiles } from "./profiles.ts";

interface ModelsOptions {
  readonly configuration: Configuration;
  readonly env: NodeJS.ProcessEnv;
  readonly profiles: Profiles;
  readonly facts: Store["facts"];
  readonly blobs: BlobStore;
  readonly logger: Logger;
  extensions(): ExtensionProviders;
}

/** The model of one turn. It follows the user's choice from step to step. */
export interface ChatModel extends Model {
  readonly takesImages: boolean;
}

/** Each keeps its connections and its encoded messages, so the few in use are kept. */
const KEPT = 8;

/** Turns profiles into models. */
export class Models {
  readonly #options: ModelsOptions;
  readonly #built = new Map<string, Model>();
  readonly #builtIn: BuiltIn;

  constructor(options: ModelsOptions) {
    this.#options = options;
    this.#builtIn = new BuiltIn(options.configuration, options.env, options.logger);
  }

  unloadBuiltin(): Promise<void> {
    return this.#builtIn.unload();
  }

  close(): Promise<void> {
    return this.#builtIn.close();
  }

  /** `first` is the profile that the turn was started with. */
  forTurn(state: ChatState, first: Profile): ChatModel {
    const { profiles, configuration, extensions } = this.#options;
    let profile = first;
    let seen = { choice: state.model, version: profiles.version };
    let model: Model | undefined;
    let builtWith: Generation | undefined;
    const current = async (): Promise<Model> => {
      if (seen.choice !== state.model || seen.version !== profiles.version) {
        const wanted = { choice: state.model, version: profiles.version };
        [profile, model] = [await profiles.require(wanted.choice?.profileId), undefined];
        seen = wanted;
      }
      if (profile.fields.provider === "extension") {
        const isChosen = state.model?.profileId === profile.id || configuration.flagged.has("ACTIVE_MODEL_PROFILE_ID");
        await extensions().admit(profile.fields.model, state.created.workspace, isChosen);
      }
      const generation = state.briefing?.generation;
      if (!model || builtWith !== generation) {
        // The agent's settings come before the model profile's, and the effort that the user chose before both.
        const tuned = { ...profile, fields: { ...profile.fields, ...generation } };
        [model, builtWith] = [await this.#build(tuned, state.model?.effort), generation];
      }
      return model;
    };
    return {
      get name() {
        return profile.fields.model;
      },
      get takesImages() {
        return takesImages(profile);
      },
      async window(signal) {
        try {
          return await (await current()).window(signal);
        } catch (error) {
          if (!(error instanceof TillerError)) throw error;
          // `send` will say what is wrong. Until then, nothing should be compacted for it.
          return { tokens: Number.MAX_SAFE_INTEGER };
        }
      },
      async send(request, stream) {
        try {
          return await (await current()).send(request, stream);
        } catch (error) {
          if (!(error instanceof TillerError)) throw error;
          return { kind: "failure", cause: "config", message: error.message };
        }
      },
    };
  }

  /** What an adapter needs, with the settings filled in where the profile says nothing. */
  async adapterProfile(profile: Profile, effort?: Effort): Promise<ModelProfile> {
    const { configuration, env, facts, blobs } = this.#options;
    const { settings, flagged } = configuration;
    const { fields, headers } = profile;
    const [api, { provider, baseUrl, model }] = [apiOf(fields), fields];
    const fact = (name: string): string => JSON.stringify([name, api, baseUrl, model]);
    const usualEffort = settings.ENABLE_MODEL_REASONING ? settings.MODEL_REASONING_EFFORT : undefined;
    function readImage(blob: string): Buffer | undefined {
      const path = blobs.locate(blob);
      return path === undefined ? undefined : readFileSync(path);
    }
    return {
      ...{ provider, api, baseUrl, model, headers, env },
      timeoutMs: settings.MODEL_TIMEOUT * 1000,
      temperature: fields.temperature ?? unlessNone(settings.TEMPERATURE),
      topP: fields.topP ?? unlessNone(settings.TOP_P),
      topK: fields.topK ?? unlessNone(settings.TOP_K),
      maxOutputTokens: fields.maxOutputTokens,
      effort: flagged.has("MODEL_REASONING_EFFORT")
        ? settings.MODEL_REASONING_EFFORT
        : (effort ?? fields.effort ?? usualEffort),
      thinkingBudget: settings.GEMINI_THINKING_BUDGET,
      contextWindow: fields.contextWindow ?? settings.CONTEXT_WINDOW_TOKENS,
      supportsTools: fields.supportsTools ?? settings.MODEL_SUPPORTS_TOOLS,
      recoversTextCalls: settings.ENABLE_TEXT_TOOL_CALL_RECOVERY && !settings.STRICT_MODE,
      registry: await this.#registry(),
      memory: { get: (name) => facts.get(fact(name)), set: (name, value) => facts.set(fact(name), value) },
      extension: api === "extension" ? this.#options.extensions().linkTo(model) : undefined,
      builtin: api === "builtin" ? this.#builtIn.linkTo(model) : undefined,
      readImage: takesImages(profile) ? readImage : undefined,
      onRawEvent: settings.DEBUG_REASONING_STREAM ? this.#rawLog() : undefined,
    };
  }

  async #build(profile: Profile, effort: Effort | undefined): Promise<Model> {
    const { revision } = this.#options.configuration;
    const adapterProfile = await this.adapterProfile(profile, effort);
    const { id, fields, keys, headers } = profile;
    const { registry } = adapterProfile;
    const name = hash("sha256", JSON.stringify([id, fields, keys, headers, effort, registry, revision]));
    const model = this.#built.get(name) ?? createModel(adapterProfile, this.#pool(profile), fields.prices);
    this.#built.delete(name);
    this.#built.set(name, model);
    for (const oldest of [...this.#built.keys()].slice(0, -KEPT)) this.#built.delete(oldest);
    return model;
  }

  #pool({ id, keys, keyIndex, fromVariable }: Profile): Parameters<typeof createModel>[1] {
    const { facts, profiles, logger } = this.#options;
    const name = positionFact(keys);
    return {
      keys,
      position() {
        const stored = facts.get(name);
        return typeof stored === "number" ? stored : keyIndex;
      },
      moveTo(position) {
        facts.set(name, position);
        if (fromVariable !== null) return;
        profiles
          .saveKeyIndex(id, position)
          .catch((error: unknown) => logger.warn(`The key's position was not saved: ${messageOf(error)}`));
      },
    };
  }

  async #registry(): Promise<ModelProfile["registry"]> {
    const { settings, folders } = this.#options.configuration;
    const name = settings.PROVIDER_REGISTRY_PATH;
    const path = findFile(folders, name);
    if (!path)
      throw new TillerError(
        "invalid_config",
        `PROVIDER_REGISTRY_PATH is ${JSON.stringify(name)}, but that file does not exist.`,
      );
    return { path, json: await readJsonFile(path, z.unknown()) };
  }

  #rawLog(): (data: string) => void {
    const { configuration, profiles } = this.#options;
    const file = resolve(configuration.folders.data, "logs", "model-stream.log");
    return createLogger({ file, level: "debug", format: "text", source: "model", secrets: profiles.secrets }).debug;
  }
}
