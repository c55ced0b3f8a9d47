import * as z from "zod";
import type { profileParams } from "../params/profiles.ts";
import { Prices, ProfileFields } from "../profiles.ts";
import { APIS, PROVIDERS } from "../providers.ts";
import type { ResultSchemas } from "./inference.ts";

export const ProfileInfo = z.object({
  ...ProfileFields.shape,
  id: z.string(),
  name: z.string(),
  api: z.enum(APIS),
  enabled: z.boolean(),
  takesImages: z.boolean().describe("As `supportsImages` says, or else as is known of the model."),
  keys: z
    .array(z.object({ id: z.string(), hint: z.string() }))
    .describe("`hint` is the last four characters of a long key, and else empty."),
  keyIndex: z.int().describe("The key that is tried first."),
  keysLost: z.boolean().describe("It has saved keys that cannot be decrypted here, so they have to be entered again."),
  keysLocked: z.boolean().optional().describe("It has saved keys or headers, which are not listed until unlocked."),
  headerNames: z.array(z.string()),
  fromVariable: z
    .string()
    .nullable()
    .describe(
      "For a profile that the environment describes and that has not been saved: the variable that gave rise to it.",
    ),
});
export type ProfileInfo = z.infer<typeof ProfileInfo>;

export const ProfileList = z.object({
  profiles: z.array(ProfileInfo),
  activeId: z.string().nullable().describe("The profile of new chats."),
});
export type ProfileList = z.infer<typeof ProfileList>;

export const ListedModel = z.object({
  id: z.string(),
  group: z.string().optional().describe("The heading to list it under, where the provider's models have families."),
  contextWindow: z.int().optional(),
  supportsImages: z.boolean().optional(),
  prices: Prices.optional(),
});
export type ListedModel = z.infer<typeof ListedModel>;

export const ConnectionProblem = z.object({
  kind: z.enum(["address", "key", "model", "network", "other"]),
  message: z.string(),
});
export type ConnectionProblem = z.infer<typeof ConnectionProblem>;

export const ModelListing = z
  .union([
    z.object({ baseUrl: z.string(), models: z.array(ListedModel) }),
    z.object({ baseUrl: z.string(), problem: ConnectionProblem }),
  ])
  .describe("`baseUrl` is the address as repaired.");
export type ModelListing = z.infer<typeof ModelListing>;

export const ConnectionTest = z.union([
  z.object({
    baseUrl: z.string(),
    api: z.enum(APIS),
    callsTools: z.boolean(),
    contextWindow: z.int().optional(),
    latencyMs: z.number(),
  }),
  z.object({ baseUrl: z.string(), problem: ConnectionProblem }),
]);
export type ConnectionTest = z.infer<typeof ConnectionTest>;

export const LocalServer = z.object({ provider: z.enum(PROVIDERS), baseUrl: z.string(), models: z.array(ListedModel) });
export type LocalServer = z.infer<typeof LocalServer>;

export const KeyStatus = z.object({
  passphrase: z.enum(["none", "locked", "unlocked"]).describe("Each runtime starts locked, and unlocks for itself."),
  saved: z.int().describe("How many secrets are saved. The keys and headers of one profile count as one."),
});
export type KeyStatus = z.infer<typeof KeyStatus>;

export const profileResults = {
  "profiles.list": ProfileList,
  "profiles.save": ProfileInfo,
  "profiles.duplicate": ProfileInfo,
  "profiles.delete": ProfileList,
  "profiles.activate": ProfileList,
  "keys.storage": z
    .object({
      storage: z.enum(["keychain", "file", "passphrase"]),
      unreadable: z.int().optional().describe("How many saved secrets cannot be decrypted here, if any."),
    })
    .describe(
      "`keychain`: encrypted under a key in the OS keychain. `file`: only an owner-only file protects them. `passphrase`: encrypted under one.",
    ),
  "keys.status": KeyStatus,
  "keys.unlock": KeyStatus,
  "keys.lock": KeyStatus,
  "keys.setPassphrase": KeyStatus,
  "keys.removePassphrase": KeyStatus,
  "keys.forget": KeyStatus,
  "models.list": ModelListing,
  "models.test": ConnectionTest,
  "models.detect": z.object({ servers: z.array(LocalServer) }),
} satisfies ResultSchemas<typeof profileParams>;
