import * as z from "zod";
import { APIS, type Api, EFFORTS, PROVIDERS, type Provider } from "./providers.ts";

/** US dollars for a million tokens. Cached input costs as much as other input unless it has a price of its own. */
const Prices = z.strictObject({
  input: z.number().nonnegative(),
  output: z.number().nonnegative(),
  cachedInput: z.number().nonnegative().optional(),
  cacheWrite: z.number().nonnegative().optional(),
});
export type Prices = z.infer<typeof Prices>;

const tokens = z.number().int().positive().max(100_000_000);

/** A field that is left out takes the setting's value, or what is known of the model. */
export const ProfileFields = z.strictObject({
  /** Left out: the model's name. */
  name: z.string().trim().min(1).max(100).optional(),
  provider: z.enum(PROVIDERS),
  baseUrl: z.string().trim().min(1).max(2000),
  api: z.enum(APIS).optional(),
  model: z.string().trim().min(1).max(500),
  enabled: z.boolean().optional(),
  supportsImages: z.boolean().optional(),
  /** False: tools are described in the prompt and called through JSON in the answer. */
  supportsTools: z.boolean().optional(),
  contextWindow: tokens.optional(),
  maxOutputTokens: tokens.optional(),
  temperature: z.number().min(0).max(2).optional(),
  topP: z.number().min(0).max(1).optional(),
  topK: z.number().int().positive().optional(),
  effort: z.enum(EFFORTS).optional(),
  prices: Prices.optional(),
});
export type ProfileFields = z.infer<typeof ProfileFields>;

/** A saved secret is named and never sent back. It can be kept only while the address's origin stays the same. */
export const secretInputs = {
  /** The pool, in order: new keys, and saved ones by their id. Left out: the saved pool. */
  keys: z
    .array(
      z.union([
        z.strictObject({ value: z.string().trim().min(1).max(8000) }),
        z.strictObject({ id: z.string().max(100) }),
      ]),
    )
    .max(100)
    .optional(),
  /** One with no value keeps its saved value. Left out: the saved headers. */
  headers: z
    .array(
      z.strictObject({
        name: z.string().regex(/^[\w!#$%&'*+.^`|~-]{1,100}$/, "not a header name"),
        value: z
          .string()
          .max(8000)
          .regex(/^[\t -~]*$/, "a header holds only ASCII, on one line")
          .optional(),
      }),
    )
    .max(50)
    .optional(),
};

export interface ProfileInfo extends ProfileFields {
  id: string;
  name: string;
  api: Api;
  enabled: boolean;
  /** As `supportsImages` says, or else as is known of the model. */
  takesImages: boolean;
  /** `hint` is the last four characters of a long key, and else empty. */
  keys: { id: string; hint: string }[];
  /** The key that is tried first. */
  keyIndex: number;
  /** It has saved keys that cannot be decrypted here, so they have to be entered again. */
  keysLost: boolean;
  headerNames: string[];
  /** For a profile that the environment describes and that has not been saved: the variable that gave rise to it. */
  fromVariable: string | null;
}

export interface ProfileList {
  profiles: ProfileInfo[];
  /** The profile of new chats. */
  activeId: string | null;
}

export interface ListedModel {
  id: string;
  /** The heading to list it under, where the provider's models have families. */
  group?: string | undefined;
  contextWindow?: number | undefined;
  supportsImages?: boolean | undefined;
  prices?: Prices | undefined;
}

export interface ConnectionProblem {
  kind: "address" | "key" | "model" | "network" | "other";
  message: string;
}

/** `baseUrl` is the address as repaired. */
export type ModelListing = { baseUrl: string } & ({ models: ListedModel[] } | { problem: ConnectionProblem });

export type ConnectionTest = { baseUrl: string } & (
  | { api: Api; callsTools: boolean; contextWindow?: number | undefined; latencyMs: number }
  | { problem: ConnectionProblem }
);

export interface LocalServer {
  provider: Provider;
  baseUrl: string;
  models: ListedModel[];
}
