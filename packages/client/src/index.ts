export { type ApprovalAnswer, type Client, createClient } from "./client.ts";
export type * from "./desktop-bridge.ts";
export { applyEvents, EMPTY_TRANSCRIPT, withoutWorkBefore } from "./transcript/reduce.ts";
export type * from "./transcript/types.ts";
