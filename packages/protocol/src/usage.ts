import * as z from "zod";

/** `inputTokens` includes those read from the cache and those written to it, and `outputTokens` includes reasoning. */
export const Usage = z.object({
  inputTokens: z.number(),
  outputTokens: z.number(),
  cachedTokens: z.number(),
  cacheWriteTokens: z.number().optional(),
});
export type Usage = z.infer<typeof Usage>;
