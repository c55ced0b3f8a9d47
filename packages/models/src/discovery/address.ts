import { isNearby, PRESETS, type Provider, TillerError } from "@tiller/protocol";

const MAX_CHARS = 2000;
const WRAPPING = /^[\s\p{Cf}"'`“”‘’«»<]+|[\s\p{Cf}"'`“”‘’«»>,;]+$/gu;
const HOST = /^([\w-]+(\.[\w-]+)*\.?|\[.+\])$/;
// As a host name it would be sent to the name server.
const LIKE_A_KEY = /^[\w-]{30,}$/;
const ENDPOINT = /(\/(chat\/completions|completions|responses|models|messages|api\/(chat|generate|tags)))+$/i;

/** What these providers' own clients add to the address. */
const OWN_SUFFIX: Partial<Record<Provider, RegExp>> = {
  gemini: /(\/v1(alpha|beta)?(\/openai|\/models\/.*)?)+$/i,
  anthropic: /(\/v1)+$/i,
  ollama: /(\/v1|\/api)+$/i,
};

// What was typed is never repeated: it may be a key, pasted into the wrong field.
function refuse(provider: Provider, why: string): never {
  const example = PRESETS[provider].baseUrl || PRESETS.lmstudio.baseUrl;
  throw new TillerError("invalid_request", `${why} Use one like ${example}.`);
}

function parse(provider: Provider, text: string): URL | null {
  const scheme = /^(https?)(?::\/*|\/\/)(?!\d+(?:\/|$))/i.exec(text);
  if (scheme) return URL.parse(`${scheme[1]}://${text.slice(scheme[0].length)}`);
  // A bare number would be read as an IP address.
  if (/^([a-z][\w+.-]*:\/|\/[^/]|\d+(\/|$))/i.test(text)) return null;
  const url = URL.parse(`https://${text}`);
  if (!url || !isNearby(url) || /:443(\/|$)/.test(text)) return url;
  const plain = new URL(`http://${text}`);
  const { isLocal, baseUrl } = PRESETS[provider];
  if (isLocal && !url.port) plain.port = new URL(baseUrl).port;
  return plain;
}

function basePath(provider: Provider, url: URL): string {
  // Nothing is known of its paths.
  if (provider === "extension") return url.pathname.replace(/[/',;]+$/, "");
  const own = OWN_SUFFIX[provider];
  let path = url.pathname.replace(/\/+/g, "/");
  for (let before = ""; path !== before; ) {
    before = path;
    path = path
      .replace(/[/',;]+$/, "")
      .replace(ENDPOINT, "")
      .replace(own ?? /(?<=\/v1)\/v1$/, "");
  }
  if (own) return path;
  const usual = Object.values(PRESETS)
    .map(({ baseUrl }) => URL.parse(baseUrl))
    .find((preset) => preset?.host === url.host && preset.pathname.endsWith("/v1"));
  if (usual && ["", "/api", "/v1"].includes(path)) return usual.pathname;
  return path || "/v1";
}

/** The base address that was meant, from an address as people paste it. */
export function repairAddress(provider: Provider, typed: string): string {
  if (provider === "builtin") return PRESETS.builtin.baseUrl;
  if (typed.length > MAX_CHARS) refuse(provider, "That is too long for a model server's address.");
  const text = typed.replace(WRAPPING, "").replace(/ *([:/]) */g, "$1") || PRESETS[provider].baseUrl;
  const url = /[\s\\]/.test(text) || LIKE_A_KEY.test(text) ? null : parse(provider, text);
  if (!url || !HOST.test(url.hostname)) refuse(provider, "That is not a model server's address.");
  if (url.username || url.password || /[?&][\w-]*(key|token|secret)=/i.test(url.search)) {
    refuse(provider, "An address cannot hold a password or a key: those go in the key field or in a header.");
  }
  // Servers print this for "every interface", and Windows cannot connect to it.
  if (url.hostname === "0.0.0.0") url.hostname = "127.0.0.1";
  return url.origin + basePath(provider, url);
}

/** The repaired address, then the other one that may be meant. Both have the same origin. */
export function plausibleAddresses(provider: Provider, repaired: string): string[] {
  if (provider === "extension" || OWN_SUFFIX[provider] || repaired === PRESETS[provider].baseUrl) return [repaired];
  return [repaired, repaired.endsWith("/v1") ? repaired.slice(0, -"/v1".length) : `${repaired}/v1`];
}
