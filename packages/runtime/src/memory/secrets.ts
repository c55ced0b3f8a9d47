import { MASK, maskSecrets } from "@tiller/diagnostics";
import { KEY_SHAPES, looksRandom } from "../likely-keys.ts";

const MIN_VALUE_CHARS = 4;
const MAX_VALUES = 5000;

const LABEL =
  "pass(?:word|wd|phrase)|pwd|secret|token|(?:api|access|private|secret)[-_ ]?key|пароль|токен|密码|密钥|令牌";
const ASSIGNED = new RegExp(String.raw`(?:${LABEL})["']? ?[=:：] ?["'\x60]?([^\s"'\x60,;，。]+)`, "giu");
/** Prose says "the token is refreshed" too, so here a value must be quoted or not be a plain word. */
const SAID = new RegExp(
  String.raw`(?:${LABEL})(?: (?:for|of|to) \S{1,40})?(?: is | - | — |是|为| )(?:["'\x60]([^\s"'\x60]+)|([\p{L}_-]{0,40}[\d!@#%^&*][^\s"'\x60,;，。]*))`,
  "giu",
);
const IN_URL = /:\/\/[^\s/:@]{0,200}:([^\s@]{1,200})@/g;
/** Code and settings that only say where a secret is or what type it has. */
const HARMLESS =
  /^(?:\$[{(]|[$%][A-Z_]+%?$|<.*>$|\[masked|process\.env|os\.|(?:string|true|false|null|none|undefined)$)/i;

/** What must not get into a lesson. It errs towards secrecy, as lessons last and may be shared. */
export class Secrets {
  readonly #keys: ReadonlySet<string>;
  readonly #values = new Set<string>();

  constructor(keys: ReadonlySet<string>) {
    this.#keys = keys;
  }

  /** Notes every value in the text of a secret file. The names of its settings are no secret. */
  addFile(text: string): void {
    for (const line of text.split("\n")) {
      const value = line.replace(/^\s*(?:\d+[\t:|→]\s?)?(?:export )?(?:["']?[\w.-]+["']?\s*[=:](?!=*$))?/, "").trim();
      this.#add(
        value
          .replace(/\s#.*/s, "")
          .trimEnd()
          .replace(/^["']|["'],?$/g, ""),
      );
    }
    this.addLabelled(text);
  }

  /** Notes what the text itself calls a secret, so that it is also known where it stands alone. */
  addLabelled(text: string): void {
    for (const pattern of [ASSIGNED, SAID, IN_URL])
      for (const [, first, second] of text.matchAll(pattern)) this.#add((first ?? second ?? "").replace(/[.)]+$/, ""));
  }

  mask(text: string): string {
    this.addLabelled(text);
    let masked = maskSecrets(text, this.#keys).replace(KEY_SHAPES, MASK);
    for (const value of [...this.#values].sort((a, b) => b.length - a.length)) masked = masked.replaceAll(value, MASK);
    return masked.replace(/[A-Za-z\d+]{20,}/g, (word) => (looksRandom(word) ? MASK : word));
  }

  #add(value: string): void {
    if (value.length >= MIN_VALUE_CHARS && this.#values.size < MAX_VALUES && !HARMLESS.test(value))
      this.#values.add(value);
  }
}
