import type { Effect, EventOf, LogEvent } from "@tiller/protocol";

const MAX_FROM_USER = 2000;
const MAX_FROM_WEB = 5000;
const MAX_ADDRESS_CHARS = 2000;

/** Brackets count only in pairs, so that the address of a Markdown link ends where the link does. */
const ADDRESS = /https?:\/\/(?:[^\s<>"`()[\]]|\([^\s<>"()]{0,200}\)|\[[^\s<>"[\]]{0,200}\]){1,2000}/gi;
/** People leave the scheme out. */
const BARE_ADDRESS = /(?<=^|[\s("'`])(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}(?::\d+)?(?:\/[^\s<>"`]{0,2000})?/gi;
const CLOSING_PUNCTUATION = /[.,;:!?'*)。，]{1,8}$/;

/** As it is requested: a fragment is never sent. */
function normal(address: string): string | undefined {
  const url = address.length <= MAX_ADDRESS_CHARS ? URL.parse(address) : null;
  if (url) url.hash = "";
  return url?.href;
}

function addressesIn(text: string, pattern: RegExp = ADDRESS): string[] {
  return (text.match(pattern) ?? []).flatMap((found) => [found, found.replace(CLOSING_PUNCTUATION, "")]);
}

function wordsOf(text: string): string[] {
  const decoded = text.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return decoded.toLowerCase().match(/[a-z\d]+/g) ?? [];
}

/** What the model itself put into a request. */
function writtenIn(effect: Effect): string[] {
  if (effect.kind === "search") return effect.queries;
  return effect.kind === "fetch" && !effect.given ? [effect.url] : [];
}

/**
 * Tells whether an address in a reply only hands back what the model sent: all of it, any word of it as a parameter, or
 * a word that looks like data. Ordinary words in a path are what a search is meant to find.
 */
function echoTest(written: readonly string[]): (address: string) => boolean {
  const words = written.flatMap(wordsOf);
  const whole = words.join("");
  const telling = words.filter((word) => word.length >= 4 && !/^https?$/.test(word));
  const data = telling.filter((word) => word.length >= 20 || (word.length >= 8 && /\d/.test(word)));
  return (address) => {
    const all = wordsOf(address).slice(1).join("");
    const parameters = wordsOf(new URL(address).search).join(" ");
    return (
      whole.includes(all) ||
      data.some((word) => all.includes(word)) ||
      telling.some((word) => parameters.includes(word))
    );
  };
}

function keepLatest(kept: Set<string>, addresses: readonly string[], most: number): void {
  for (const address of addresses) {
    kept.delete(address);
    kept.add(address);
  }
  for (const oldest of kept) {
    if (kept.size <= most) break;
    kept.delete(oldest);
  }
}

/** The web addresses that the user, a search or a fetched page gave, folded from the log. */
export class GivenAddresses {
  /** Apart, so that no number of pages pushes out what the user wrote. */
  readonly #fromUser = new Set<string>();
  readonly #fromWeb = new Set<string>();
  /** These count from the next step, when the model sees them. So a call's effects hold still while it waits. */
  #unseen: string[] = [];
  readonly #running = new Map<string, readonly Effect[]>();
  /** The model wrote these, so picking one gives nothing. */
  #options: readonly string[] = [];

  apply(event: LogEvent): void {
    if (event.type === "message.completed" && event.role === "user") this.#addWritten(event.text);
    else if (event.type === "question.asked") this.#options = event.options;
    else if (event.type === "question.answered" && !this.#options.includes(event.answer))
      this.#addWritten(event.answer);
    else if (event.type === "tool.started") this.#running.set(event.callId, event.effects);
    else if (event.type === "tool.finished") this.#addFound(event);
    else if (event.type === "step.started") {
      keepLatest(this.#fromWeb, this.#unseen, MAX_FROM_WEB);
      this.#unseen = [];
      this.#running.clear();
    }
  }

  has(url: string): boolean {
    const address = normal(url) ?? "";
    return this.#fromUser.has(address) || this.#fromWeb.has(address);
  }

  #addWritten(text: string): void {
    const bare = addressesIn(text, BARE_ADDRESS).flatMap((address) => [`https://${address}`, `http://${address}`]);
    const addresses = [...bare, ...addressesIn(text)].flatMap((address) => normal(address) ?? []);
    keepLatest(this.#fromUser, addresses, MAX_FROM_USER);
  }

  #addFound({ callId, status, output, sources = [] }: EventOf<"tool.finished">): void {
    const effects = this.#running.get(callId) ?? [];
    // The result of a download names a path that the model chose.
    const isFromWeb = effects.length > 0 && effects.every(({ kind }) => kind === "search" || kind === "fetch");
    if (status !== "ok" || !isFromWeb) return;
    // The text of a search's result repeats its queries.
    const links = effects[0]?.kind === "fetch" ? addressesIn(output) : [];
    const found = new Set([...sources.map(({ url }) => url), ...links].flatMap((address) => normal(address) ?? []));
    const isEcho = echoTest(effects.flatMap(writtenIn));
    for (const address of found) if (!isEcho(address)) this.#unseen.push(address);
  }
}
