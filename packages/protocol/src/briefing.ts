import * as z from "zod";

export const briefingEvents = [
  /** What the system prompt holds for this chat, so that it stays the same when the files change. */
  z.object({ type: z.literal("chat.briefed"), text: z.string() }),
] as const;

/** Further fields of `chats.create`, which `chat.created` keeps. */
export const BriefingChoice = z.object({
  /** An agent profile's name. Left out: `DEFAULT_AGENT`. */
  agent: z.string().min(1).max(200).optional(),
  /** Skills whose bodies are in the prompt from the start. */
  skills: z.array(z.string().min(1).max(200)).max(50).optional(),
});

export const briefingParams = {
  "agents.list": z.strictObject({}),
};

export interface BriefingResults {
  "agents.list": object;
}
