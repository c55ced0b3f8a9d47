import { TextDecoder } from "@exodus/bytes/encoding.js";
import { detectEncoding } from "@tiller/workspace";
import sniffEncoding from "html-encoding-sniffer";
import { extractText } from "../files/documents/extract.ts";
import { formatOf } from "../files/formats.ts";
import { parseInThread } from "../parse-in-thread.ts";
import { ToolError } from "../tool-error.ts";
import type { Reply } from "./exchange.ts";

const MAX_TEXT_CHARS = 2_000_000;
const MAX_PARSING_SECONDS = 20;
/** Browsers also honour a `meta` that comes later than the standard's 1024 bytes. */
const META_BYTES = 16_384;
const UNDECLARED = "undeclared";
const HTML_START = /^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|head|body)\b/i;

export interface Page {
  /** Where the redirects ended. */
  readonly url: string;
  readonly title: string;
  readonly text: string;
}

/** By its BOM, its header or its own declaration, and else by a guess. Undefined if it is not text. */
async function decode(bytes: Buffer, contentType: string): Promise<string | undefined> {
  const transportLayerEncodingLabel = /charset\s*=\s*["']?([^\s;"',]+)/i.exec(contentType)?.[1];
  const kind = /[/+]xml/.test(contentType)
    ? { xml: true }
    : { maxPrescanBytes: /html|^$/.test(contentType) ? META_BYTES : 0 };
  const name = sniffEncoding(bytes, { ...kind, transportLayerEncodingLabel, defaultEncoding: UNDECLARED });
  if (name !== UNDECLARED && name !== "replacement") return new TextDecoder(name).decode(bytes);
  const guess = await detectEncoding(bytes);
  return guess?.decode(bytes.subarray(guess.bomBytes));
}

async function contentOf(
  body: Buffer,
  contentType: string,
  url: string,
  signal: AbortSignal,
): Promise<Omit<Page, "url">> {
  const format = formatOf(body);
  if (format?.kind === "pdf" || format?.kind === "zip")
    return {
      title: "",
      text: await extractText("that address", { bytes: body, isPdf: format.kind === "pdf" }, signal),
    };
  const text = format ? undefined : await decode(body, contentType);
  if (text === undefined || (text.includes("\0") && !contentType.startsWith("text/"))) {
    const what = `${format?.name ?? "not text"} (${body.length} bytes)`;
    throw new ToolError(`That is ${what}. Call web_fetch with save_to to download it.`, "wrong_tool");
  }
  const isHtml =
    /html/.test(contentType) || (/octet-stream|^$/.test(contentType) && HTML_START.test(text.slice(0, 1000)));
  if (!isHtml) return { title: "", text: text.replace(/\r\n?/g, "\n") };
  const { entry } = await import("./page-thread.ts");
  const workerData = { page: { html: text, url } };
  return parseInThread({ name: "that page", entry, workerData, maxSeconds: MAX_PARSING_SECONDS }, signal);
}

export async function readPage({ url, headers, body }: Reply & { url: URL }, signal: AbortSignal): Promise<Page> {
  const { title, text } = await contentOf(body, headers.get("content-type")?.toLowerCase() ?? "", url.href, signal);
  // A slice would keep all of a long text in memory.
  const kept =
    text.length > MAX_TEXT_CHARS
      ? `${Buffer.from(text.slice(0, MAX_TEXT_CHARS))}\n[The rest is left out. save_to gets all of it.]`
      : text;
  return { url: url.href, title, text: kept.replaceAll("\0", "") };
}
