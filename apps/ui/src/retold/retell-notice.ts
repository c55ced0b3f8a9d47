import { notices as english } from "../strings/en/notices.ts";
import type { Messages } from "../strings/messages.ts";

type Wording = Messages["notices"];
type Templates = Readonly<Record<string, string>>;
type Groups = Readonly<Record<string, Templates>>;

/** A longer text is mostly somebody's output, and each layer of it would be searched again. */
const MAX_CHARS = 4000;
const HOLE = /\{(\w+)\}/;
const ONE_WORD = ["n", "host", "tool", "code"];
const GROUPED_DIGITS = /^\d{1,3}(,\d{3})+$/;

/** What stands in each of the template's holes, if the rest is the same to the letter. */
function holesOf(template: string, text: string): [name: string, words: string][] | undefined {
  const [start = "", ...pieces] = template.split(HOLE);
  if (!text.startsWith(start)) return undefined;
  const holes: [string, string][] = [];
  let at = start.length;
  for (let index = 0; index < pieces.length; index += 2) {
    const [name = "", next = ""] = pieces.slice(index, index + 2);
    const end = index + 2 === pieces.length ? text.length - next.length : text.indexOf(next, at);
    if (end < at || !text.startsWith(next, end)) return undefined;
    holes.push([name, text.slice(at, end)]);
    at = end + next.length;
  }
  return at === text.length ? holes : undefined;
}

/** A notice or an error of the runtime in another language. One that is not known stays as it is. */
export function retellNotice(text: string, wording: Wording, language: string): string {
  function fill(name: string, words: string, isFirst: boolean): string | undefined {
    if (name === "cause") return retellNotice(words, wording, language);
    const [known, translated] = [(english.parts as Groups)[name], (wording.parts as Groups)[name]];
    if (known) return tell(words, known, translated);
    if (ONE_WORD.includes(name) && /\s/.test(words)) return undefined;
    // An unknown sentence before a known one must not pass for a name.
    if (isFirst && /\.\s/.test(words)) return undefined;
    return GROUPED_DIGITS.test(words) ? Number(words.replaceAll(",", "")).toLocaleString(language) : words;
  }

  function tell(words: string, known: Templates, translated: Templates = {}): string | undefined {
    for (const [key, template] of Object.entries(known)) {
      const holes = holesOf(template, words);
      if (!holes) continue;
      const told = new Map(holes.map(([name, held]) => [name, fill(name, held, template.startsWith(`{${name}}`))]));
      if ([...told.values()].includes(undefined)) continue;
      return translated[key]?.replace(new RegExp(HOLE, "g"), (_, name: string) => told.get(name) ?? "");
    }
    return undefined;
  }

  if (text.length > MAX_CHARS) return text;
  for (const [group, known] of Object.entries(english.whole)) {
    const told = tell(text, known, (wording.whole as Groups)[group]);
    if (told !== undefined) return told;
  }
  return text;
}
