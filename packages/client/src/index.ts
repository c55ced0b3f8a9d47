export { greetGateway, parseGateway } from "./address.ts";
export { type Client, createClient } from "./client.ts";
export type * from "./desktop-bridge.ts";
export { type ChatFeed, type FeedView, openFeed, SCREEN_OF_ITEMS } from "./feed.ts";
export type { GatewayAddress, HttpRequest } from "./http.ts";
export { findMatches, type Match } from "./transcript/find.ts";
export { applyEvents, EMPTY_TRANSCRIPT, withoutWorkBefore } from "./transcript/reduce.ts";
export type * from "./transcript/types.ts";
