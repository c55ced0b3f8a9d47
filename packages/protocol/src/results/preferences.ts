import * as z from "zod";
import type { preferenceParams } from "../params/preferences.ts";
import { PREFERENCE_NAMES } from "../preferences.ts";
import type { Inferred, ResultSchemas } from "./inference.ts";

export const Preference = z.object({
  value: z
    .string()
    .describe("In force now. A switch is `true` or `false`. Empty for a secret, and for a setting without a value."),
  default: z.string(),
  source: z
    .enum(["flag", "environment", "file", "saved", "default"])
    .describe("The first three come before what is saved, and so lock the setting."),
  variable: z
    .string()
    .optional()
    .describe("For a locked setting: the name that it was given under, and with `file` that file."),
  file: z.string().optional(),
  problem: z.string().optional().describe("Why what was saved is not used."),
});
export type Preference = z.infer<typeof Preference>;

export const PreferenceList = z.object({
  settings: z.record(z.enum(PREFERENCE_NAMES), Preference),
  path: z.string().describe("Where they are saved."),
  problem: z.string().nullable().describe("Why that file cannot be read. Nothing is saved until it can."),
});
export type PreferenceList = z.infer<typeof PreferenceList>;

export const FolderKind = z
  .enum(["repository", "downloads", "other", "empty"])
  .describe("What a folder seems to hold, from the names in it.");
export type FolderKind = z.infer<typeof FolderKind>;

export const preferenceResults = {
  "settings.list": PreferenceList,
  "settings.save": PreferenceList,
  "settings.reset": PreferenceList,
  "folders.kind": z.object({ kind: FolderKind }),
} satisfies ResultSchemas<typeof preferenceParams>;
export type PreferenceResults = Inferred<typeof preferenceResults>;
