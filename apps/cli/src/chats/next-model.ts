import type { ChatSummary, ProfileInfo, RuntimeInfo } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";

export interface ModelFlags {
  profile?: string | undefined;
  model?: string | undefined;
}

/** Whether a flag or the environment names the model, which then comes before any that a chat has chosen. */
export function isModelGiven(flags: ModelFlags, { model, needsSetup, pid }: RuntimeInfo): boolean {
  if (flags.profile !== undefined) return true;
  // For a gateway, its own environment only gives a default.
  if (pid !== process.pid) return false;
  return Boolean(flags.model || process.env.ACTIVE_MODEL_PROFILE_ID || (model?.fromVariable && !needsSetup));
}

/** The model that the chat's next turn would use. There are no `flags` once the user has picked a model since. */
export async function nextModel(
  runtime: Runtime,
  chat: ChatSummary | undefined,
  flags: ModelFlags | undefined,
): Promise<ProfileInfo | undefined> {
  const info = await runtime.call("runtime.info", {});
  const hasOwn = chat?.profileId && chat.profileId !== info.model?.id && !(flags && isModelGiven(flags, info));
  const { profiles } = hasOwn ? await runtime.call("profiles.list", {}) : { profiles: [] };
  return profiles.find(({ id }) => id === chat?.profileId) ?? info.model ?? undefined;
}
