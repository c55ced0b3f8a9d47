import "@xterm/xterm/css/xterm.css";
import { ignoreHugeRepeats, MAX_TERMINAL_SIZE, TERMINAL_SCROLLBACK } from "@tiller/protocol";
import { FitAddon } from "@xterm/addon-fit";
import { SearchAddon } from "@xterm/addon-search";
import { Unicode11Addon } from "@xterm/addon-unicode11";
import { WebLinksAddon } from "@xterm/addon-web-links";
import { Terminal } from "@xterm/xterm";
import { findShortcut } from "../actions/shortcut.ts";
import { IS_MAC } from "../controls/keyboard.ts";
import { themeOf } from "./theme.ts";

/** An xterm that fills its element and follows the theme. */
export interface Display {
  xterm: Terminal;
  search: SearchAddon;
  refit(): void;
  dispose(): void;
}

interface Handlers {
  onFind(): void;
  onLeave(): void;
}

function openLink(_event: MouseEvent, address: string): void {
  if (/^https?:$/.test(URL.parse(address)?.protocol ?? "")) window.open(address, "_blank", "noopener,noreferrer");
}

/** Says whether the key is the shell's. Those that are not and are left alone become the browser's copy and paste. */
function handleKey(event: KeyboardEvent, xterm: Terminal, { onFind, onLeave }: Handlers): boolean {
  if (event.type !== "keydown") return true;
  const pressed = findShortcut(["Mod+C", "Mod+Shift+C", "Mod+V", "Mod+Shift+V", "Mod+F"], event, IS_MAC);
  if (pressed?.endsWith("V")) return false;
  // A full-screen program has its own use for Ctrl+F.
  if (pressed === "Mod+F" && xterm.buffer.active.type === "alternate") return true;
  if (event.key === "F6" && !event.shiftKey) onLeave();
  else if (pressed === "Mod+F") onFind();
  else if (pressed && xterm.hasSelection()) {
    void navigator.clipboard.writeText(xterm.getSelection());
    // So that the next Ctrl+C interrupts.
    if (!IS_MAC) xterm.clearSelection();
  } else if (pressed !== "Mod+Shift+C") return true;
  event.preventDefault();
  event.stopPropagation();
  return false;
}

export function openDisplay(element: HTMLElement, label: string, handlers: Handlers): Display {
  const xterm = new Terminal({
    allowProposedApi: true,
    fontFamily: getComputedStyle(element).fontFamily,
    fontSize: 13,
    scrollback: TERMINAL_SCROLLBACK,
    minimumContrastRatio: 4.5,
    macOptionClickForcesSelection: true,
    logLevel: "off",
    theme: themeOf(element),
    ...(navigator.userAgent.includes("Windows") && { windowsPty: { backend: "conpty", buildNumber: 21376 } }),
    // A program chooses such a link's words, so the tooltip says where it leads.
    linkHandler: {
      activate: openLink,
      hover: (_event, address) => element.setAttribute("title", address),
      leave: () => element.removeAttribute("title"),
    },
  });
  const [fitter, search] = [new FitAddon(), new SearchAddon()];
  for (const addon of [fitter, search, new Unicode11Addon(), new WebLinksAddon(openLink)]) xterm.loadAddon(addon);
  xterm.unicode.activeVersion = "11";
  ignoreHugeRepeats(xterm.parser);
  xterm.attachCustomKeyEventHandler((event) => handleKey(event, xterm, handlers));
  xterm.open(element);
  xterm.textarea?.setAttribute("aria-label", label);

  function refit(): void {
    const { cols, rows } = fitter.proposeDimensions() ?? {};
    if (!cols || !rows || !element.clientHeight) return;
    xterm.resize(Math.min(cols, MAX_TERMINAL_SIZE.cols), Math.min(rows, MAX_TERMINAL_SIZE.rows));
  }
  function repaint(): void {
    xterm.options.theme = themeOf(element);
  }
  const [sizes, themes] = [new ResizeObserver(refit), new MutationObserver(repaint)];
  const system = matchMedia("(prefers-color-scheme: dark)");
  sizes.observe(element);
  themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  system.addEventListener("change", repaint);
  refit();
  return {
    xterm,
    search,
    refit,
    dispose() {
      sizes.disconnect();
      themes.disconnect();
      system.removeEventListener("change", repaint);
      xterm.dispose();
    },
  };
}
