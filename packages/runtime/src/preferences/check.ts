import { isAbsolute } from "node:path";
import { messageOf, PREFERENCES, type PreferenceName } from "@tiller/protocol";
import { requireAgent } from "../briefing/agent-profiles.ts";
import { readPrompt } from "../briefing/prompt.ts";
import type { Folders } from "../settings/folders.ts";
import { Settings } from "../settings/schema.ts";

/** Why this text cannot be the setting's saved value, if it cannot. It never quotes a secret. */
export async function problemWith(name: PreferenceName, text: string, folders: Folders): Promise<string | undefined> {
  const { error } = Settings.shape[name].safeParse(text);
  if (error) return `It must be ${error.issues[0]?.message}.`;
  if (/\p{Cc}/u.test(PREFERENCES[name] === "lines" ? text.replace(/\r?\n/g, "") : text))
    return "It must not hold a control character.";
  if (name.endsWith("_API_KEY") && /[^!-~]/.test(text)) return "A key has only ASCII characters, and no spaces.";
  if (name === "MEMORY_DATABASE_URL" && !/^postgres(ql)?:\/\//i.test(text))
    return "It must be an address such as postgres://user:password@host/database.";
  if (name.endsWith("_URL") && PREFERENCES[name] !== "secret" && URL.parse(text)?.password)
    return `This address would be saved unencrypted, so it must not hold a password. Set ${name} in Tiller's .env instead.`;
  // A relative path would start in the data folder, and hide nothing that the user meant.
  if (name === "HIDDEN_PATHS" && !Settings.shape[name].parse(text).every((path) => isAbsolute(path)))
    return "Each path must be a whole one, from the root or the drive.";
  try {
    if (name === "PROMPT_PATH") readPrompt(folders, text, true);
    if (name === "DEFAULT_AGENT") await requireAgent(folders, text, text);
  } catch (missing) {
    return messageOf(missing);
  }
  return undefined;
}
