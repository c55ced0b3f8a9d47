// xterm's addons name the browser package in their types, which would bring the DOM's into every Node program.
export type { IMarker, ITerminalAddon, Terminal } from "@xterm/headless";
