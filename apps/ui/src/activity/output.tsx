import type { ReactNode } from "react";
import { CopyButton } from "../controls/copy-button.tsx";
import { strings } from "../strings.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the terminal's colour and cursor codes
const TERMINAL_CODES = /\u001b\[[0-?]*[ -/]*[@-~]/g;

/** A progress bar writes over its own line, so only its last state is shown. */
function asOnScreen(text: string): string {
  const lines = text.replace(TERMINAL_CODES, "").trimEnd().split("\n");
  return lines.map((line) => line.split("\r").findLast(Boolean) ?? "").join("\n");
}

export function lastLineOf(output: string): string {
  return asOnScreen(output.slice(-1000)).split("\n").at(-1) ?? "";
}

/** With `showsEnd`, the box starts at its last line and stays there as text is added. */
export function Output({ text, showsEnd }: { text: string; showsEnd: boolean }): ReactNode {
  const shown = asOnScreen(text);
  return (
    <div className="output-frame">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do */}
      <figure className="output" data-shows-end={showsEnd} aria-label={strings.activity.output} tabIndex={0}>
        <pre>{shown}</pre>
      </figure>
      <CopyButton label={strings.reading.copyOutput} text={() => shown} />
    </div>
  );
}
