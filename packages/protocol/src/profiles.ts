import * as z from "zod";
import { APIS, EFFORTS, PROVIDERS } from "./providers.ts";

/** US dollars for a million tokens. Cached input costs as much as other input unless it has a price of its own. */
export const Prices = z.strictObject({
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
