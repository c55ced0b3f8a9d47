import type { Source } from "@tiller/protocol";
import * as z from "zod";
import { defineTool, type Tool } from "../tool.ts";
import { failureOf } from "../tool-error.ts";
import { oneLine } from "../wording.ts";
import type { BriefCache } from "./brief-cache.ts";
import type { Send } from "./exchange.ts";
import { HITS_A_QUERY, type Hit, type SearchProvider } from "./search-providers.ts";

const MAX_QUERIES = 5;
const MAX_QUERY_CHARS = 400;
const MAX_TITLE_CHARS = 150;
const MAX_SNIPPET_CHARS = 1000;

interface Searching {
  readonly provider: SearchProvider;
  readonly send: Send;
  readonly cache: BriefCache<Hit[]>;
}

async function search(query: string, { provider, send, cache }: Searching, signal: AbortSignal): Promise<Hit[]> {
  const known = cache.get(query);
  if (known) return known;
  const hits = provider
    .hits(await send(provider.request(query), signal))
    .flatMap(({ url, title, snippet }) => {
      // These become links in the transcript.
      const link = URL.parse(url);
      if (!link || !/^https?:$/.test(link.protocol)) return [];
      return {
        url: link.href,
        title: oneLine(title, MAX_TITLE_CHARS) || link.host,
        snippet: oneLine(snippet, MAX_SNIPPET_CHARS),
      };
    })
    .slice(0, HITS_A_QUERY);
  cache.set(query, hits);
  return hits;
}

/** Snippets give way first, then the last hits. An address is never cut. Adds what it shows to `sources`. */
function list(hits: readonly Hit[], chars: number, sources: Map<string, Source>): string {
  const sizeOf = (some: readonly Hit[]): number =>
    some.reduce((sum, { title, url }) => sum + title.length + url.length + 4, 0);
  const shown = [...hits];
  while (shown.length > 1 && sizeOf(shown) > chars) shown.pop();
  const share = Math.floor((chars - sizeOf(shown)) / shown.length);
  const entries = shown.map(({ title, url, snippet }) => {
    const text = sources.has(url) || share < 20 ? "" : oneLine(snippet, share);
    sources.set(url, { title, url });
    return `${title}\n${url}\n${text}`.trimEnd();
  });
  return entries.join("\n\n") || "No results.";
}

export function webSearch(searching: Searching): Tool {
  const { name } = searching.provider;
  const query = z.string().trim().min(1).max(MAX_QUERY_CHARS);
  return defineTool({
    name: "web_search",
    description: "Search the web.",
    input: z.object({
      queries: z.preprocess(
        (given) => (typeof given === "string" ? [given] : given),
        z.array(query).min(1).max(MAX_QUERIES),
      ),
    }),
    aliases: { query: "queries", q: "queries" },
    effects: ({ queries }) => [{ kind: "search", queries: [...new Set(queries)], provider: name }],
    async run(input, { limits, signal }) {
      const queries = [...new Set(input.queries)];
      const found = await Promise.all(queries.map((each) => search(each, searching, signal).catch(failureOf)));
      signal.throwIfAborted();
      const sources = new Map<string, Source>();
      const sections = found.map((hits, index) => {
        const heading = `## ${oneLine(queries[index] ?? "", MAX_QUERY_CHARS)}\n`;
        const chars = limits.maxSearchChars / queries.length - heading.length - 2;
        return heading + ("output" in hits ? `Failed: ${hits.output}` : list(hits, chars, sources));
      });
      const failures = found.filter((hits) => "output" in hits);
      const failure = failures.length === found.length ? failures[0] : undefined;
      const output = sections.join("\n\n");
      return { status: "ok", ...failure, output, untrusted: `${name} search`, sources: [...sources.values()] };
    },
  });
}
