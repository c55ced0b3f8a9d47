import { PRESETS, type ProfileInfo } from "@tiller/protocol";
import { strings } from "../strings.ts";

export const hostOf = (baseUrl: string): string => URL.parse(baseUrl)?.host ?? baseUrl;

/** Says where messages go: by the provider's name at its usual address, and else by the host. */
export function placeOf({ provider, baseUrl }: ProfileInfo): string {
  const preset = PRESETS[provider];
  if (baseUrl === preset.baseUrl) return preset.label;
  return preset.baseUrl ? strings.models.place(preset.label, hostOf(baseUrl)) : hostOf(baseUrl);
}

export function describeProfile(profile: ProfileInfo): string {
  return profile.name === profile.model ? placeOf(profile) : `${profile.model} · ${placeOf(profile)}`;
}
