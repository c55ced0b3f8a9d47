import { hash } from "node:crypto";
import { repairAddress } from "@tiller/models";
import {
  type ConnectionProblem,
  type MethodParams,
  type Methods,
  type ModelListing,
  PRESETS,
  TillerError,
} from "@tiller/protocol";
import type { Chats } from "../chats/chats.ts";
import { withoutKeys } from "../masking.ts";
import type { Parts } from "../parts.ts";
import { secretsOf } from "./form-secrets.ts";
import { listModelFiles } from "./model-files.ts";
import { describeProfile, type Profile } from "./profile.ts";

type ModelMethods = Pick<Methods, Extract<keyof Methods, `${"profiles" | "models"}.${string}` | "chats.setModel">>;
type Form = Omit<MethodParams<"models.list">, "again">;

const LIST_CACHE_MS = 10 * 60_000;

function portOf(provider: "ollama" | "lmstudio" | "llamacpp"): number {
  return Number(new URL(PRESETS[provider].baseUrl).port);
}

export function createModelMethods(parts: Parts & { chats: Chats }): ModelMethods {
  const { chats, profiles, models, settings, env, extensions, configuration } = parts;
  const listings = new Map<string, { at: number; listing: ModelListing }>();

  /** Runs a check on a form. A mistake in the form is one of its findings. */
  async function check<Result>(
    { profileId, provider, baseUrl: typed, api, ...secrets }: Form,
    model: string,
    run: (connection: Awaited<ReturnType<typeof models.adapterProfile>>) => Promise<Result>,
  ): Promise<Result | { baseUrl: string; problem: ConnectionProblem }> {
    const saved = await profiles.find(profileId);
    let kind: ConnectionProblem["kind"] = "address";
    try {
      const baseUrl = typed === saved?.fields.baseUrl ? typed : repairAddress(provider, typed);
      kind = "key";
      const fields = { ...saved?.fields, provider, baseUrl, api, model };
      const draft: Profile = {
        id: "",
        fields,
        ...secretsOf(secrets, baseUrl, saved),
        keyIndex: 0,
        keysLost: false,
        fromVariable: null,
      };
      kind = "other";
      const inUse = saved?.keys[saved.keyIndex];
      const apiKey = inUse !== undefined && draft.keys.includes(inUse) ? inUse : draft.keys[0];
      return withoutKeys(await run({ ...(await models.adapterProfile(draft)), apiKey }), profiles.secrets);
    } catch (error) {
      if (!(error instanceof TillerError) || error.code === "locked") throw error;
      return { baseUrl: typed, problem: { kind, message: error.message } };
    }
  }

  return {
    "profiles.list": () => profiles.list(),
    "profiles.save": async (params) => describeProfile(await profiles.save(params)),
    "profiles.duplicate": async ({ profileId }) => describeProfile(await profiles.duplicate(profileId)),
    "profiles.delete": ({ profileId }) => profiles.remove(profileId).then(() => profiles.list()),
    "profiles.activate": ({ profileId }) => profiles.activate(profileId).then(() => profiles.list()),

    "models.list": ({ again, ...form }) =>
      check(form, "", async (connection) => {
        if (connection.api === "extension")
          return { baseUrl: connection.baseUrl, models: await extensions.providers.models() };
        if (connection.api === "builtin") {
          const files = listModelFiles(configuration.folders);
          return { baseUrl: connection.baseUrl, models: files.map(({ model }) => ({ id: model })) };
        }
        const name = hash(
          "sha256",
          JSON.stringify([connection.provider, connection.baseUrl, connection.apiKey, connection.headers]),
        );
        for (const [old, { at }] of listings) if (performance.now() - at > LIST_CACHE_MS) listings.delete(old);
        const cached = again ? undefined : listings.get(name);
        if (cached) return cached.listing;
        const listing = await (await import("@tiller/models/discovery")).listModels(connection);
        if ("models" in listing) listings.set(name, { at: performance.now(), listing });
        return listing;
      }),
    "models.test": ({ model, ...form }) =>
      check(form, model, async (profile) =>
        (await import("@tiller/models/discovery")).testConnection(profile, { detectApi: !form.api }),
      ),
    async "models.detect"() {
      const [ollama = portOf("ollama"), lmstudio = portOf("lmstudio"), llamacpp = portOf("llamacpp")] =
        settings.LOCAL_SERVER_PORTS ?? [];
      const { detectLocalServers } = await import("@tiller/models/discovery");
      return { servers: await detectLocalServers({ ports: { ollama, lmstudio, llamacpp }, env }) };
    },

    async "chats.setModel"({ chatId, profileId, effort, remember = true }) {
      const { id } = chats.get(chatId);
      const { fields } = await (remember ? profiles.activate(profileId) : profiles.get(profileId));
      return chats.change(id, (chat) => {
        const { model } = chat.state;
        if (model?.profileId !== profileId || model.effort !== effort)
          chat.commit([{ type: "model.changed", profileId, model: fields.model, effort }]);
        return chat.summary;
      });
    },
  };
}
