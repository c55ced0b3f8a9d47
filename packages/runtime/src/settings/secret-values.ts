import type { Settings } from "./schema.ts";

/** The password as it is written and as it is meant. The URL may be malformed, so no parser is trusted with it. */
function passwordsIn(url: string): string[] {
  const written = [/^[^/]*\/\/[^:]*:(.+)@/, /[?&]password=([^&]+)/].flatMap((form) => form.exec(url)?.[1] ?? []);
  const meant = written.map((text) => new URLSearchParams(`p=${text.replace(/[+&]/g, encodeURIComponent)}`).get("p"));
  return written.length ? [url, ...written, ...meant.flatMap((text) => text ?? [])] : [];
}

/** What the settings of the web, of downloads and of memory hold that must be masked wherever it turns up. */
export function secretValuesOf(settings: Settings): string[] {
  const { TAVILY_API_KEY, FIRECRAWL_API_KEY, FIRECRAWL_URL = "", SEARXNG_URL = "" } = settings;
  const passwords = [FIRECRAWL_URL, SEARXNG_URL].map((address) => URL.parse(address)?.password);
  const keys = [TAVILY_API_KEY, FIRECRAWL_API_KEY, settings.HF_TOKEN, ...passwords].flatMap((key) => key || []);
  return [...keys, ...passwordsIn(settings.MEMORY_DATABASE_URL ?? "")];
}
