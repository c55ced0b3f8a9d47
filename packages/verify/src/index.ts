export { unverified } from "./headline.ts";
export { isCode } from "./is-code.ts";
export type { Results } from "./runs.ts";
export { verify } from "./verify.ts";
export type * from "./work.ts";
