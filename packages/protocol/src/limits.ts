import * as z from "zod";

const count = z.number().int().positive().optional();

/** What one turn may spend. One that is left out comes from the settings. */
export const TurnLimits = z.object({
  maxSteps: count,
  maxToolCalls: count,
  maxOutputTokens: count,
  /** Input and output, summed over all requests. */
  maxTokens: count,
  /** Time spent waiting for the user does not count. */
  timeoutSeconds: z.number().positive().max(2_000_000).optional(),
});
export type TurnLimits = z.infer<typeof TurnLimits>;
