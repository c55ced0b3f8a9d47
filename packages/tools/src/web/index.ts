export { ToolError } from "../tool-error.ts";
export { BriefCache } from "./brief-cache.ts";
export type { Reply, Send, WebRequest } from "./exchange.ts";
export { flawOf, follow, type Network } from "./follow.ts";
export { looksPrivate } from "./private-address.ts";
export { firecrawl, type Hit, type SearchProvider, searxng, tavily } from "./search-providers.ts";
export { type KeptPage, webFetch } from "./web-fetch.ts";
export { webSearch } from "./web-search.ts";
