import { describeIssues } from "@tiller/protocol";
import * as z from "zod";
import { ToolError } from "../tool-error.ts";
import { kindOfStatus, type Reply, type WebRequest } from "./exchange.ts";

export const HITS_A_QUERY = 6;
const MAX_REPLY_BYTES = 5 * 2 ** 20;
const MAX_SECONDS = 30;
const QUOTED_CHARS = 200;

export interface Hit {
  readonly url: string;
  readonly title: string;
  readonly snippet: string;
}

export interface SearchProvider {
  readonly name: string;
  request(query: string): WebRequest;
  /** Throws a ToolError for a refusal, and for a reply of the wrong shape. */
  hits(reply: Reply): Hit[];
}

function endpoint(base: string, path: string): URL {
  const url = new URL(base);
  url.pathname = `${url.pathname.replace(/\/+$/, "").replace(/\/search$/, "")}${path}`;
  return url;
}

function post(url: URL, key: string | undefined, body: object, maxSeconds: number): WebRequest {
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  return { url, headers, body: JSON.stringify(body), maxBytes: MAX_REPLY_BYTES, maxSeconds };
}

function jsonOf({ body }: Reply): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    return undefined;
  }
}

function complaintIn(json: unknown): string {
  const said = z.object({ error: z.string() });
  const { data } = z.union([said, z.object({ detail: said }).transform(({ detail }) => detail)]).safeParse(json);
  return data ? ` (${data.error.slice(0, QUOTED_CHARS)})` : "";
}

interface Contract<Shape> {
  readonly name: string;
  readonly shape: z.ZodType<Shape>;
  /** What the user should do about a wrong address, and about a refusal. */
  readonly ifWrong: string;
  readonly ifRefused: string;
}

function parse<Shape>(reply: Reply, { name, shape, ifWrong, ifRefused }: Contract<Shape>): Shape {
  const { status } = reply;
  const json = jsonOf(reply);
  if (status >= 300) {
    const isMisplaced = status < 400 || status === 404 || status === 405;
    const advice = isMisplaced ? ifWrong : status === 401 || status === 403 ? ifRefused : "";
    const message = `${name} answered with status ${status}${complaintIn(json)}. ${advice}`.trim();
    throw new ToolError(message, isMisplaced ? "blocked" : kindOfStatus(status));
  }
  const parsed = shape.safeParse(json);
  if (parsed.success) return parsed.data;
  const why =
    json === undefined
      ? " (it is not JSON)"
      : complaintIn(json) || ` (${describeIssues(parsed.error.issues.slice(0, 2))})`;
  throw new ToolError(`${name} sent a reply of the wrong shape${why}. ${ifWrong}`, "blocked");
}

function hitsShape(): z.ZodType<Hit[]> {
  const text = z.string().nullish();
  return z.array(
    z
      .object({ url: z.string().nullable(), title: text, content: text, description: text })
      .transform(({ url, title, content, description }) => ({
        url: url ?? "",
        title: title ?? "",
        snippet: content ?? description ?? "",
      })),
  );
}

export function tavily(base: string, key: string): SearchProvider {
  const name = "Tavily";
  const advice = { ifWrong: "Check TAVILY_URL.", ifRefused: "Check TAVILY_API_KEY." };
  return {
    name,
    request: (query) => post(endpoint(base, "/search"), key, { query, max_results: HITS_A_QUERY }, MAX_SECONDS),
    hits: (reply) => parse(reply, { name, shape: z.object({ results: hitsShape() }), ...advice }).results,
  };
}

/** The version in the address decides the contract. With none it is 2. */
export function firecrawl(base: string, key: string | undefined, maxSeconds: number): SearchProvider {
  const name = "Firecrawl";
  const version = /\/v([12])(\/search)?\/*$/.exec(new URL(base).pathname)?.[1];
  const url = endpoint(base, version ? "/search" : "/v2/search");
  const ifWrong = "Check FIRECRAWL_URL: /v1/ must return data as a list, and /v2/ must return data.web.";
  return {
    name,
    request: (query) => post(url, key, { query, limit: HITS_A_QUERY }, maxSeconds),
    hits(reply) {
      // Version 2 leaves out `web` when it has found nothing.
      const grouped = z.union([
        z.object({ web: hitsShape() }).transform(({ web }) => web),
        z.strictObject({}).transform(() => []),
      ]);
      const shape = z.object({ success: z.literal(true), data: version === "1" ? hitsShape() : grouped });
      return parse(reply, { name, shape, ifWrong, ifRefused: "Check FIRECRAWL_API_KEY." }).data;
    },
  };
}

export function searxng(base: string): SearchProvider {
  const name = "SearXNG";
  const advice = { ifWrong: "Check SEARXNG_URL.", ifRefused: "Its settings.yml must list json under search.formats." };
  return {
    name,
    request(query) {
      const url = endpoint(base, "/search");
      url.searchParams.set("q", query);
      url.searchParams.set("format", "json");
      return { url, headers: { accept: "application/json" }, maxBytes: MAX_REPLY_BYTES, maxSeconds: MAX_SECONDS };
    },
    hits(reply) {
      const shape = z.object({ results: hitsShape(), unresponsive_engines: z.array(z.array(z.string())).catch([]) });
      const { results, unresponsive_engines: failed } = parse(reply, { name, shape, ...advice });
      if (results.length || !failed.length) return results;
      const which = failed
        .map((engine) => engine.join(": "))
        .join(", ")
        .slice(0, QUOTED_CHARS);
      throw new ToolError(`${name} has no results, and some of its engines failed (${which}).`, "blocked");
    },
  };
}
