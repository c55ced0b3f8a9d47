/** Each key by what it does, with the bytes that terminals send for it. */
const SEQUENCES = {
  enter: ["\r"],
  newline: ["\n", "\x1b\r", "\x1b[13;2u", "\x1b[27;2;13~"],
  tab: ["\t"],
  escape: ["\x1b"],
  interrupt: ["\x03"],
  endOfInput: ["\x04"],
  suspend: ["\x1a"],
  clearScreen: ["\x0c"],
  search: ["\x12"],
  steer: ["\x13"],
  up: ["\x1b[A", "\x1bOA", "\x10"],
  down: ["\x1b[B", "\x1bOB", "\x0e"],
  left: ["\x1b[D", "\x1bOD", "\x02"],
  right: ["\x1b[C", "\x1bOC", "\x06"],
  wordLeft: ["\x1b[1;5D", "\x1b[1;3D", "\x1bb"],
  wordRight: ["\x1b[1;5C", "\x1b[1;3C", "\x1bf"],
  home: ["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~", "\x01"],
  end: ["\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~", "\x05"],
  backspace: ["\x7f", "\b"],
  delete: ["\x1b[3~"],
  cutWordLeft: ["\x17", "\x1b\x7f"],
  cutWordRight: ["\x1bd", "\x1b[3;5~"],
  cutToHome: ["\x15"],
  cutToEnd: ["\x0b"],
  putBack: ["\x19"],
} as const;

type KeyName = keyof typeof SEQUENCES;
export type Key = { name: KeyName } | { name: "text" | "paste"; text: string };

const NAMES: ReadonlyMap<string, KeyName> = new Map(
  Object.entries(SEQUENCES).flatMap(([name, all]) => all.map((sequence) => [sequence, name as KeyName] as const)),
);
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
// biome-ignore-start lint/suspicious/noControlCharactersInRegex: keys are made of them
const TOKEN = /^(?:\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|\x1b[^\x1b]?|\P{Cc}+|\p{Cc})/u;
const UNFINISHED = /^\x1b(?:\[[0-?]*[ -/]*|O)?$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above

/** Turns what a terminal sends into keys, wherever its chunks were cut. */
export class KeyReader {
  readonly #guessesPastes: boolean;
  #pending = "";
  #isPasting = false;
  /** What of a paste has been searched for its end already. */
  #pasted = "";

  /** `guessesPastes` is for a console that does not mark them: nobody types several lines in one chunk. */
  constructor(guessesPastes: boolean) {
    this.#guessesPastes = guessesPastes;
  }

  push(chunk: string): Key[] {
    if (this.#guessesPastes && !this.#isPasting && !chunk.includes("\x1b") && /[\r\n]\P{Cc}/u.test(chunk))
      return [{ name: "paste", text: chunk }];
    this.#pending += chunk;
    const keys: Key[] = [];
    while (this.#pending) {
      if (this.#isPasting) {
        const end = this.#pending.indexOf(PASTE_END);
        if (end < 0) {
          this.#pasted += this.#pending.slice(0, -PASTE_END.length);
          this.#pending = this.#pending.slice(-PASTE_END.length);
          break;
        }
        keys.push({ name: "paste", text: this.#pasted + this.#pending.slice(0, end) });
        [this.#pasted, this.#pending, this.#isPasting] = ["", this.#pending.slice(end + PASTE_END.length), false];
        continue;
      }
      if (UNFINISHED.test(this.#pending)) break;
      const token = TOKEN.exec(this.#pending)?.[0] ?? this.#pending;
      this.#pending = this.#pending.slice(token.length);
      this.#isPasting = token === PASTE_START;
      const name = NAMES.get(token);
      if (name) keys.push({ name });
      else if (/^\P{Cc}/u.test(token)) keys.push({ name: "text", text: token });
    }
    return keys;
  }

  /** How long to wait for the rest of what has begun, if anything has. */
  get patienceMs(): number | undefined {
    if (this.#isPasting) return 2000;
    if (!this.#pending) return undefined;
    return this.#pending === "\x1b" ? 100 : 1000;
  }

  /** The rest never came: it was the Escape key itself, or a paste that lost its end. */
  giveUp(): Key[] {
    const [text, wasPasting] = [this.#pasted + this.#pending, this.#isPasting];
    [this.#pasted, this.#pending, this.#isPasting] = ["", "", false];
    if (wasPasting) return [{ name: "paste", text }];
    return text === "\x1b" ? [{ name: "escape" }] : [];
  }
}
