import * as z from "zod";
import { ProfileFields } from "./profiles.ts";

/** What an agent profile may set for its requests. */
export const Generation = ProfileFields.pick({
  temperature: true,
  topP: true,
  topK: true,
  maxOutputTokens: true,
  effort: true,
});
export type Generation = z.infer<typeof Generation>;

export const briefingEvents = [
  /**
   * What a chat began with, so that it stays the same when the files change. It comes again, whole, when
   * `skillFolders` or `problems` has grown, and anew if a chat with no messages yet finds a smaller window.
   */
  z.object({
    type: z.literal("chat.briefed"),
    agent: z.string(),
    /** The system prompt. */
    text: z.string(),
    tools: z.array(z.string()),
    generation: Generation,
    /** The window, in tokens, that the files in the prompt were fitted to. 0 if there are none. */
    window: z.number(),
    /** A hash of each part of the prompt that came from an AGENTS.md or from skills, by its topic. */
    digests: z.record(z.string(), z.string()),
    /** Of the skills that have been loaded. The chat may read them. */
    skillFolders: z.array(z.string()),
    /** Those that the user has been told of. */
    problems: z.array(z.string()),
  }),
] as const;

/** Further fields of `chats.create`, which `chat.created` keeps. */
export const BriefingChoice = z.object({
  /** An agent profile's name. Left out: `DEFAULT_AGENT`. */
  agent: z.string().min(1).max(200).optional(),
  /** Skills whose bodies are in the prompt from the start. */
  skills: z.array(z.string().min(1).max(200)).max(50).optional(),
});
