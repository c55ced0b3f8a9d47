export { type Digests, fingerprint } from "./fingerprint.ts";
export { isVirtualEnvironment } from "./folders.ts";
export { workOf } from "./ledger-work.ts";
export { mayNameProject, repointed } from "./repoint.ts";
