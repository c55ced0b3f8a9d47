import type { ToolResult } from "@tiller/agent";
import type { FetchEffect, WriteEffect } from "@tiller/protocol";
import * as z from "zod";
import { defineTool, type Tool } from "../tool.ts";
import { failureOf, ToolError } from "../tool-error.ts";
import type { BriefCache } from "./brief-cache.ts";
import { flawOf, follow, look, type Network, RedirectError } from "./follow.ts";
import { looksPrivate } from "./private-address.ts";
import type { Page } from "./read-page.ts";

const PAGE_LIMITS = { maxBytes: 20 * 2 ** 20, maxSeconds: 30 };
const DOWNLOAD_SECONDS = 600;
const PLANNING_LOOKUP_MS = 3000;
const NOTE_BYTES = 120;
const LEAST_BYTES = 200;

/** What was read, with the effect that it was allowed as. */
export interface KeptPage {
  readonly page: Page;
  readonly allowed: FetchEffect;
}

interface Fetching extends Network {
  readonly chatId: string;
  readonly pages: BriefCache<KeptPage>;
  readonly maxDownloadBytes: number;
  isGiven(url: string): boolean;
  /** The bytes that the model's window has for a result. */
  room(): number;
}

function addressOf(text: string): URL {
  const given = text.trim();
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(given);
  const url = URL.parse(hasScheme ? given : `https://${given}`);
  const flaw = url ? flawOf(url) : "it is not a web address";
  if (!url || flaw) throw new ToolError(`That url cannot be used: ${flaw}.`, "invalid_arguments");
  if (!hasScheme && url.port && looksPrivate(url)) url.protocol = "http:";
  url.hash = "";
  return url;
}

async function planFetch(url: URL, fetching: Fetching): Promise<FetchEffect> {
  const given = fetching.isGiven(url.href);
  // Looking up a name that the model made up would already carry data out, so that waits for the approval.
  if (given) await look(url, fetching, AbortSignal.timeout(PLANNING_LOOKUP_MS));
  const isPrivate = looksPrivate(url) || !!fetching.privateHosts.get(url.hostname);
  return { kind: "fetch", url: url.href, origin: url.origin, given, private: isPrivate };
}

/** Whole characters and, where one ends in the second half, whole lines. */
function partOf(text: string, offset: number, bytes: number): string {
  const { read } = new TextEncoder().encodeInto(text.slice(offset, offset + bytes + 1), new Uint8Array(bytes));
  const part = text.slice(offset, offset + read);
  const lineEnd = part.lastIndexOf("\n") + 1;
  return offset + read < text.length && lineEnd > read / 2 ? part.slice(0, lineEnd) : part;
}

function show({ url, title, text }: Page, offset: number, room: number): ToolResult {
  if (offset && offset >= text.length)
    throw new ToolError(
      `The page has ${text.length} characters, so offset ${offset} is past its end.`,
      "invalid_arguments",
    );
  const heading = `${title}\n${url}\n\n`.trimStart();
  const part = partOf(text, offset, Math.max(LEAST_BYTES, room - Buffer.byteLength(heading) - NOTE_BYTES));
  const end = offset + part.length;
  const next = end < text.length ? `web_fetch with offset ${end} has more` : "That is the end";
  const note = part.length < text.length ? `\n[Characters ${offset} to ${end} of ${text.length}. ${next}]` : "";
  const { host } = new URL(url);
  const output = heading + (part.toWellFormed() || "[It has no text. If scripts make it, it needs a browser.]") + note;
  return { status: "ok", output, untrusted: host, sources: [{ title: title || host, url }] };
}

export function webFetch(fetching: Fetching): Tool {
  const { chatId, pages } = fetching;
  return defineTool({
    name: "web_fetch",
    description: "Read a web page or PDF as text, or download it to the new file save_to.",
    input: z.object({ url: z.string(), offset: z.int().min(0).optional(), save_to: z.string().optional() }),
    aliases: { uri: "url", link: "url", start_index: "offset", start: "offset" },
    async effects(
      { url: text, offset, save_to: path },
      { workspace },
    ): Promise<[FetchEffect, WriteEffect] | [FetchEffect]> {
      const url = addressOf(text);
      if (path) {
        const write = workspace.planNewFile(path);
        return [{ ...(await planFetch(url, fetching)), download: true }, write];
      }
      const kept = offset ? pages.get(`${chatId} ${url.href}`) : undefined;
      return [kept ? { ...kept.allowed, cached: true } : await planFetch(url, fetching)];
    },
    async run({ offset = 0 }, { effects: [allowed, write], workspace, limits, signal }) {
      try {
        if (write) {
          const most = { maxBytes: fetching.maxDownloadBytes, maxSeconds: DOWNLOAD_SECONDS };
          const { body, url } = await follow(allowed, most, fetching, signal);
          workspace.supply(write, body);
          await workspace.apply([write]);
          const sum = process.getBuiltinModule("node:crypto").hash("sha256", body);
          const output = `Saved ${write.path} (${body.length} bytes, SHA-256 ${sum}).`;
          return { status: "ok", output, sources: [{ title: url.host, url: url.href }] };
        }
        const key = `${chatId} ${allowed.url}`;
        if (!allowed.cached) {
          const reply = await follow(allowed, PAGE_LIMITS, fetching, signal);
          const page = await (await import("./read-page.ts")).readPage(reply, signal);
          // The model may go on with the address that it asked for, or with the one that it was led to.
          pages.set(`${chatId} ${page.url}`, {
            page,
            allowed: { ...allowed, url: page.url, origin: reply.url.origin },
          });
          pages.set(key, { page, allowed });
        }
        const kept = pages.get(key);
        if (!kept) throw new ToolError("The page is no longer kept. Make the same call again.", "other");
        return show(kept.page, offset, Math.min(limits.maxOutputChars, fetching.room()));
      } catch (error) {
        if (error instanceof RedirectError) return { ...failureOf(error), untrusted: new URL(allowed.url).host };
        throw error;
      }
    },
  });
}
