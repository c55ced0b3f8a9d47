export { type Digests, fingerprint } from "./fingerprint.ts";
export { workOf } from "./ledger-work.ts";
