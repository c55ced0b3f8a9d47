import { ignoreHugeRepeats, TERMINAL_SCROLLBACK, type TerminalSize } from "@tiller/protocol";
import serialize from "@xterm/addon-serialize";
import unicode from "@xterm/addon-unicode11";
import headless from "@xterm/headless";

const ALTERNATE_SCREEN = "\x1b[?1049h";
/** The visible cursor and the mouse's encoding, which the serializer leaves out. */
const OTHER_MODES: readonly unknown[] = [25, 1006];

/** A copy of what a terminal shows, of bounded size, from which a new window can draw it again. */
export class Screen {
  readonly #xterm: headless.Terminal;
  readonly #serializer = new serialize.SerializeAddon();
  readonly #modes = new Map<unknown, string>();
  #scrollRegion = "";

  /** `onAnswer` gets the replies to a program's questions, such as where the cursor is. */
  constructor(size: TerminalSize, onAnswer: (data: string) => void) {
    const xterm = new headless.Terminal({
      ...size,
      scrollback: TERMINAL_SCROLLBACK,
      allowProposedApi: true,
      logLevel: "off",
    });
    this.#xterm = xterm;
    xterm.loadAddon(this.#serializer);
    xterm.loadAddon(new unicode.Unicode11Addon());
    xterm.unicode.activeVersion = "11";
    xterm.onData(onAnswer);
    ignoreHugeRepeats(xterm.parser);
    this.#watchModes();
  }

  get size(): TerminalSize {
    return { cols: this.#xterm.cols, rows: this.#xterm.rows };
  }

  write(data: string, onParsed: () => void): void {
    this.#xterm.write(data, onParsed);
  }

  resize({ cols, rows }: TerminalSize): void {
    this.#xterm.resize(cols, rows);
    this.#scrollRegion = "";
  }

  snapshot(): string {
    const { cursorX, cursorY } = this.#xterm.buffer.active;
    // Setting a region moves the cursor.
    const region = this.#scrollRegion && `${this.#scrollRegion}\x1b[${cursorY + 1};${cursorX + 1}H`;
    // The serializer would leave the current colour on as it begins a full-screen program's screen.
    const content = this.#serializer.serialize().replace(ALTERNATE_SCREEN, `\x1b[0m${ALTERNATE_SCREEN}`);
    return content + [...this.#modes.values()].join("") + region;
  }

  /** Each handler gives false, so that xterm's own runs too. */
  #watchModes(): void {
    const { parser, buffer } = this.#xterm;
    for (const final of "hl") {
      parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
        for (const mode of modes) if (OTHER_MODES.includes(mode)) this.#modes.set(mode, `\x1b[?${mode}${final}`);
        return false;
      });
    }
    parser.registerCsiHandler({ final: "r" }, ([top, bottom]) => {
      this.#scrollRegion = top || bottom ? `\x1b[${Number(top) || ""};${Number(bottom) || ""}r` : "";
      return false;
    });
    parser.registerEscHandler({ final: "c" }, () => {
      this.#modes.clear();
      this.#scrollRegion = "";
      return false;
    });
    buffer.onBufferChange(() => {
      this.#scrollRegion = "";
    });
  }
}
