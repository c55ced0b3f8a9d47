export type { BuiltinLink } from "./builtin/link.ts";
export { createModel } from "./create-model.ts";
export { repairAddress } from "./discovery/address.ts";
export { knownModel } from "./discovery/known-models.ts";
export type { ExtensionLink } from "./extension/link.ts";
export type { Connection, ModelMemory, ModelProfile } from "./profile.ts";
