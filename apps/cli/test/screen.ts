import { spawn } from "@lydell/node-pty";
import unicode from "@xterm/addon-unicode11";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";
import { launcher } from "./cli.ts";

/** The built command on a real pty, read through a terminal emulator: tests see what a user would. */
export function openScreen(cli, args = [], env = {}) {
  const size = { cols: 80, rows: 24 };
  const screen = new xterm.Terminal({ ...size, allowProposedApi: true, reflowCursorLine: true });
  screen.loadAddon(new unicode.Unicode11Addon());
  screen.unicode.activeVersion = "11";
  const pty = spawn(process.execPath, [launcher, ...args], {
    ...size,
    name: "xterm-256color",
    cwd: cli.folder.path,
    env: Object.fromEntries(Object.entries({ ...cli.env, ...env }).filter(([, value]) => value !== undefined)),
  });
  let bytes = "";
  let isRunning = true;
  pty.onData((text) => {
    bytes += text;
    screen.write(text);
  });
  const exited = new Promise((resolve) =>
    pty.onExit(({ exitCode }) => {
      isRunning = false;
      screen.write("", () => resolve(exitCode));
    }),
  );
  onTestFinished(() => void (isRunning && pty.kill()));

  const { active } = screen.buffer;
  const text = () =>
    Array.from({ length: active.length }, (_, row) => active.getLine(row).translateToString(true).trimEnd())
      .join("\n")
      .trimEnd();
  const shows = (pattern) => expect.poll(text).toMatch(pattern);
  return {
    exited,
    text,
    shows,
    bytes: () => bytes,
    column: () => active.cursorX,
    isPasteMarked: () => screen.modes.bracketedPasteMode,
    kill: (signal) => pty.kill(signal),
    resize(cols) {
      screen.resize(cols, size.rows);
      pty.resize(cols, size.rows);
    },
    /** Types, and waits for the screen to match. */
    async type(keys, pattern) {
      pty.write(keys);
      if (pattern) await shows(pattern);
    },
  };
}
