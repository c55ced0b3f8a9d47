import { existsSync } from "node:fs";
import { APIS, EFFORTS, PRESETS, PROVIDERS, ProfileFields } from "@tiller/protocol";
import { writeAtomically } from "@tiller/workspace";
import { hasComments, readJsonFile, readJsonText, writeConfigText } from "@tiller/workspace/config";
import * as z from "zod";
import { flag } from "../settings/values.ts";

const yesOrNo = z.union([z.boolean(), z.coerce.string().pipe(flag())], "expected true or false").nullish();
const number = z
  .union(
    [
      z.number(),
      z
        .string()
        .regex(/^(\d*\.)?\d+$/)
        .transform(Number),
    ],
    "expected a number",
  )
  .nullish();
const word = z.string().trim().toLowerCase();
const { shape } = ProfileFields;

/** `baseUrl` is how the API spells it. Left unread, the chat would go to the provider's own address. */
function inSnakeCase<Schema extends z.ZodObject>(schema: Schema): z.ZodType<z.infer<Schema>> {
  return z.preprocess((value) => {
    if (typeof value !== "object" || !value || Array.isArray(value)) return value;
    const respelled = Object.entries(value).map(([key, field]) => {
      const known = key.replace(/(?<=[a-z])(?=[A-Z])|-/g, "_").toLowerCase();
      return [Object.hasOwn(schema.shape, known) && !(known in value) ? known : key, field];
    });
    return Object.fromEntries(respelled);
  }, schema);
}

// Loose, so that saving keeps the fields that this version does not know.
const Entry = z.looseObject({
  id: z.union([z.string().min(1), z.number().transform(String)]),
  name: z.string().nullish(),
  provider: word.pipe(z.enum(PROVIDERS)).default("openai"),
  model: z.string().trim().min(1),
  base_url: z
    .string()
    .trim()
    .regex(/^(https?:\/\/\S+)?$/i, "expected an address such as http://localhost:1234/v1")
    .nullish(),
  api: word.pipe(z.enum(APIS)).nullish(),
  enabled: yesOrNo,
  api_key_index: number,
  supports_image_input: yesOrNo,
  supports_tools: yesOrNo,
  context_window: number,
  max_output_tokens: number,
  temperature: number,
  top_p: number,
  top_k: number,
  effort: word.pipe(z.enum(EFFORTS)).nullish(),
  prices: shape.prices.nullable(),
  /** Only in a file that has yet to be imported. */
  api_key: z.string().nullish(),
  api_keys: z.array(z.string()).nullish(),
});
export type Entry = z.infer<typeof Entry>;

const ConfigFile = z.looseObject({
  /** Absent means 1. A later Tiller writes it once this one would misread the file. */
  format_version: z.number().max(1, "this file was written by a newer Tiller. Update Tiller to use it").optional(),
  active_profile: z.union([z.string(), z.number().transform(String)]).nullish(),
  profiles: z
    .array(inSnakeCase(Entry))
    .refine((entries) => new Set(entries.map(({ id }) => id)).size === entries.length, "two profiles have the same id")
    .default([]),
});
export type ConfigFile = z.infer<typeof ConfigFile>;

export function readConfig(path: string): Promise<ConfigFile> {
  return readJsonFile(path, inSnakeCase(ConfigFile));
}

export function replaceConfig(path: string, config: ConfigFile): void {
  writeAtomically(path, `${JSON.stringify(config, null, 2)}\n`, 0o600);
}

export async function writeConfig(path: string, config: ConfigFile): Promise<void> {
  const old = existsSync(path) ? readJsonText(path) : "";
  if (!hasComments(old)) return replaceConfig(path, config);
  const { keepingComments } = await import("./config-changes.ts");
  writeConfigText(path, await keepingComments(old, `${JSON.stringify(config, null, 2)}\n`, path));
}

export function toFields(entry: Entry): ProfileFields {
  return {
    name: entry.name || undefined,
    provider: entry.provider,
    baseUrl: entry.base_url?.replace(/\/+$/, "") || PRESETS[entry.provider].baseUrl,
    api: entry.api ?? undefined,
    model: entry.model,
    enabled: entry.enabled ?? undefined,
    supportsImages: entry.supports_image_input ?? undefined,
    supportsTools: entry.supports_tools ?? undefined,
    contextWindow: entry.context_window || undefined,
    maxOutputTokens: entry.max_output_tokens || undefined,
    temperature: entry.temperature ?? undefined,
    topP: entry.top_p ?? undefined,
    topK: entry.top_k || undefined,
    effort: entry.effort ?? undefined,
    prices: entry.prices ?? undefined,
  };
}

export function toEntry(id: string, fields: ProfileFields, keyIndex: number): Entry {
  return {
    id,
    name: fields.name,
    provider: fields.provider,
    model: fields.model,
    base_url: fields.provider === "builtin" ? undefined : fields.baseUrl,
    api: fields.api,
    enabled: fields.enabled ?? true,
    api_key_index: keyIndex,
    supports_image_input: fields.supportsImages,
    supports_tools: fields.supportsTools,
    context_window: fields.contextWindow,
    max_output_tokens: fields.maxOutputTokens,
    temperature: fields.temperature,
    top_p: fields.topP,
    top_k: fields.topK,
    effort: fields.effort,
    prices: fields.prices,
  };
}
