import type { Methods, PreferenceResults } from "@tiller/protocol";
import type { MethodParts } from "../methods.ts";

export function createPreferenceMethods({ preferences }: MethodParts): Pick<Methods, keyof PreferenceResults> {
  return {
    "settings.list": async () => preferences.list(),
    "settings.save": ({ name, value }) => preferences.save(name, value),
    "settings.reset": ({ name }) => preferences.save(name, ""),
    async "folders.kind"({ path }) {
      const { kindOfFolder } = await import("./folder-kind.ts");
      return { kind: await kindOfFolder(path) };
    },
  };
}
