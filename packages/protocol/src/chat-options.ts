import * as z from "zod";
import { ACCEPTANCE_MODES, SUBAGENT_MODES } from "./constants.ts";

/** What can be chosen for each chat. One that is left out comes from the settings. */
export const ChatOptions = z.object({
  acceptance: z.enum(ACCEPTANCE_MODES).optional(),
  subagents: z.enum(SUBAGENT_MODES).optional(),
});
export type ChatOptions = z.infer<typeof ChatOptions>;
