// What the flags of `tiller models` say of a server and a model.
import {
  APIS,
  EFFORTS,
  type MethodParams,
  PRESETS,
  PROVIDERS,
  ProfileFields,
  type ProfileInfo,
} from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { usageError } from "../exit-status.ts";
import { keyFrom } from "../flags/key.ts";
import type { FlagsOf } from "../flags/parse.ts";
import { choice, wholeNumber } from "../flags/values.ts";

export type Connection = Omit<MethodParams<"models.list">, "again">;

const NAMES_SHOWN = 10;

export function connectionOf({ id, provider, baseUrl, api }: ProfileInfo): Connection {
  return { profileId: id, provider, baseUrl, api };
}

/** The flags, over what `saved` has. */
export async function connectionFrom(flags: FlagsOf<"models available">, saved?: ProfileInfo): Promise<Connection> {
  const known = PROVIDERS.filter((each) => each !== "extension");
  const named = flags.provider === undefined ? undefined : choice("--provider", flags.provider.toLowerCase(), known);
  const provider = named ?? saved?.provider ?? "custom";
  const kept = saved?.provider === provider ? connectionOf(saved) : undefined;
  const preset = PRESETS[provider];
  const baseUrl = flags["base-url"] ?? kept?.baseUrl ?? preset.baseUrl;
  if (!baseUrl)
    throw usageError('Name the server with --provider or --base-url. "tiller models available" finds local ones.');
  const needed = !preset.isLocal && baseUrl === preset.baseUrl && !(kept && saved?.keys.length);
  const key = await keyFrom(flags, { needed });
  return { ...kept, profileId: saved?.id, provider, baseUrl, keys: key ? [{ value: key }] : undefined };
}

/** Where none is named: the provider's usual one, else the only one that the server has. */
export async function obviousModel(runtime: Runtime, connection: Connection): Promise<string> {
  const { defaultModel, baseUrl } = PRESETS[connection.provider];
  if (defaultModel && connection.baseUrl === baseUrl) return defaultModel;
  const listing = await runtime.call("models.list", connection);
  if ("problem" in listing) throw usageError(listing.problem.message);
  const [first, ...others] = listing.models.map(({ id }) => id);
  if (first && !others.length) return first;
  const more = others.length >= NAMES_SHOWN ? ' and more: see "tiller models available --help"' : "";
  const names = first ? [first, ...others].slice(0, NAMES_SHOWN).join(", ") : "none";
  throw usageError(`Name the model with --model. The server has ${names}${more}.`);
}

/** The optional fields that the flags give, over those of `saved`. */
export function tuningFrom(flags: FlagsOf<"models add">, saved?: ProfileInfo): Partial<ProfileFields> {
  const { api, effort, tools, "context-window": tokens } = flags;
  const {
    api: _api,
    contextWindow,
    prices,
    supportsImages,
    supportsTools,
    ...rest
  } = saved ? ProfileFields.strip().parse(saved) : ({} as Partial<ProfileFields>);
  const isSameModel = (flags.model ?? saved?.model) === saved?.model;
  return {
    ...rest,
    ...(isSameModel && { contextWindow, prices, supportsImages, supportsTools }),
    ...(api !== undefined && { api: choice("--api", api, APIS) }),
    ...(effort !== undefined && { effort: choice("--effort", effort, EFFORTS) }),
    ...(tools !== undefined && { supportsTools: choice("--tools", tools, ["native", "prompted"]) === "native" }),
    ...(tokens !== undefined && { contextWindow: wholeNumber("--context-window", tokens, 1, 100_000_000) }),
  };
}
