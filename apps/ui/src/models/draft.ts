import {
  type Api,
  type Effort,
  isLocalServer,
  type ListedModel,
  type MethodParams,
  PRESETS,
  type ProfileInfo,
  type Provider,
} from "@tiller/protocol";
import { strings } from "../strings.ts";

export type PoolKey = { id: string; hint: string } | { value: string };
export type NumberName = keyof typeof strings.models.form.numbers;

/** The profile form, as typed. */
export interface Draft extends Record<NumberName, string> {
  saved: ProfileInfo | undefined;
  name: string;
  provider: Provider;
  baseUrl: string;
  /** An address that was saved or has passed a test. The model list does not get to repair it. */
  settledUrl: string | undefined;
  model: string;
  api: Api | undefined;
  /** The user chose the API, so a test does not look for another. */
  isApiChosen: boolean;
  pool: PoolKey[];
  /** What the key field holds. It stands in for the pool. */
  key: string;
  /** Typed into the pool and not added yet. It counts, so that Save does not lose it. */
  nextKey: string;
  /** `savedAs` is the name under which its value is saved. */
  headers: { name: string; value: string; savedAs?: string }[];
  supportsImages: boolean | undefined;
  supportsTools: boolean | undefined;
  effort: Effort | undefined;
}

export interface DraftProps {
  draft: Draft;
  change(change: Partial<Draft>): void;
}

const textOf = (value: number | undefined): string => String(value ?? "");
const numberOf = (text: string): number | undefined => (text.trim() ? Number(text) : undefined);

type Facts = Pick<Draft, "contextWindow" | "supportsImages" | "input" | "output" | "cachedInput" | "cacheWrite">;

function factsOf({ contextWindow, supportsImages, prices }: Partial<ListedModel> = {}): Facts {
  return {
    contextWindow: textOf(contextWindow),
    supportsImages,
    input: textOf(prices?.input),
    output: textOf(prices?.output),
    cachedInput: textOf(prices?.cachedInput),
    cacheWrite: textOf(prices?.cacheWrite),
  };
}

export function draftOf(saved: ProfileInfo | undefined, provider: Provider = saved?.provider ?? "openai"): Draft {
  const preset = PRESETS[provider];
  return {
    ...factsOf(saved),
    saved,
    provider,
    name: saved && saved.name !== saved.model ? saved.name : "",
    baseUrl: saved?.baseUrl ?? preset.baseUrl,
    settledUrl: saved?.baseUrl,
    model: saved?.model ?? preset.defaultModel,
    api: saved?.api,
    isApiChosen: saved !== undefined && saved.api !== preset.apis[0],
    pool: saved?.keys ?? [],
    key: "",
    nextKey: "",
    headers: saved?.headerNames.map((name) => ({ name, value: "", savedAs: name })) ?? [],
    supportsTools: saved?.supportsTools,
    effort: saved?.effort,
    maxOutputTokens: textOf(saved?.maxOutputTokens),
    temperature: textOf(saved?.temperature),
    topP: textOf(saved?.topP),
    topK: textOf(saved?.topK),
  };
}

/** Starts afresh, because the model list would send one provider's key to the other. */
export function withProvider({ saved, name }: Draft, provider: Provider): Draft {
  if (saved?.provider === provider) return { ...draftOf(saved), name };
  return { ...draftOf(undefined, provider), saved, name, pool: saved?.keys ?? [] };
}

/** Takes what the list knows of this model. A value that the user has typed stays. */
export function withModel(draft: Draft, model: string, listed: readonly ListedModel[]): Draft {
  function known(id: string): Facts {
    const entry = listed.find((candidate) => candidate.id === id.trim());
    // A copy would cap the window after the model is loaded with a larger one.
    return factsOf(isLocalServer(draft.provider, draft.baseUrl) ? { ...entry, contextWindow: undefined } : entry);
  }
  const before = known(draft.model);
  const filled = Object.entries(known(model)).filter(([name]) =>
    ["", undefined, before[name as keyof Facts]].includes(draft[name as keyof Facts]),
  );
  return { ...draft, ...Object.fromEntries(filled), model };
}

/** Whether the address has left the origin that the saved secrets were entered for. */
export function hasMoved({ saved, baseUrl }: Draft): boolean {
  if (!saved) return false;
  const home = URL.parse(saved.baseUrl);
  const typed = baseUrl.trim();
  return URL.parse(typed.includes("://") ? typed : `${home?.protocol}//${typed}`)?.origin !== home?.origin;
}

export function newKeys(text: string): PoolKey[] {
  return text.split(/[\s,]+/).flatMap((value) => (value ? { value } : []));
}

export function poolOf(draft: Draft): PoolKey[] {
  if (draft.key.trim()) return newKeys(draft.key);
  return hasMoved(draft) ? draft.pool.filter((key) => "value" in key) : draft.pool;
}

export function keepsSavedValue(draft: Draft, { name, value, savedAs }: Draft["headers"][number]): boolean {
  return !value && savedAs === name.trim() && !hasMoved(draft);
}

type Connection = Omit<MethodParams<"models.list">, "again" | "api">;

export function connectionOf(draft: Draft): Connection {
  const connection: Connection = {
    profileId: draft.saved?.id,
    provider: draft.provider,
    baseUrl: draft.baseUrl.trim(),
    keys: [...poolOf(draft), ...newKeys(draft.nextKey)].map((key) => ("id" in key ? { id: key.id } : key)),
    headers: draft.headers
      .filter((header) => header.name.trim() && (header.value || keepsSavedValue(draft, header)))
      .map(({ name, value }) => ({ name: name.trim(), value: value || undefined })),
  };
  // Made while the keys were locked, the draft lists none, which must not delete them.
  if (draft.saved?.keysLocked)
    for (const part of ["keys", "headers"] as const) if (!connection[part]?.length) delete connection[part];
  return connection;
}

export function profileOf(draft: Draft): MethodParams<"profiles.save"> {
  const [input, output, cachedInput, cacheWrite] = [draft.input, draft.output, draft.cachedInput, draft.cacheWrite].map(
    numberOf,
  );
  const prices = input === undefined || output === undefined ? undefined : { input, output, cachedInput, cacheWrite };
  if (!prices && (input ?? output ?? cachedInput ?? cacheWrite) !== undefined)
    throw new Error(strings.models.form.pricesIncomplete);
  return {
    ...connectionOf(draft),
    name: draft.name.trim() || undefined,
    model: draft.model,
    api: draft.api,
    enabled: draft.saved?.enabled,
    supportsImages: draft.supportsImages,
    supportsTools: draft.supportsTools,
    effort: draft.effort,
    contextWindow: numberOf(draft.contextWindow),
    maxOutputTokens: numberOf(draft.maxOutputTokens),
    temperature: numberOf(draft.temperature),
    topP: numberOf(draft.topP),
    topK: numberOf(draft.topK),
    prices,
  };
}

/** The profile that a model file has by itself. It keeps its provider and its file, and goes only with the file. */
export function belongsToFile(profile: ProfileInfo | undefined): boolean {
  return profile?.provider === "builtin" && profile.id.startsWith("gguf-");
}
