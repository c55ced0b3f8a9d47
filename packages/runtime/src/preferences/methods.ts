import type { Methods, PreferenceResults } from "@tiller/protocol";
import type { MethodParts } from "../methods.ts";

export function createPreferenceMethods(_parts: MethodParts): Pick<Methods, keyof PreferenceResults> {
  return { "settings.list": async () => ({}) };
}
