import { MessageSquarePlus, Search } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { createPortal, flushSync } from "react-dom";
import { useActions } from "../actions/use-actions.ts";
import { readChoice, saveChoice } from "../appearance/choices.ts";
import { IconButton } from "../controls/icon-button.tsx";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { type Display, openDisplay } from "./display.ts";
import { FindBar } from "./find-bar.tsx";

interface Props {
  label: string;
  /** Where its buttons go. */
  toolbar: HTMLElement | null;
  /** Asked once, when it appears. */
  takesFocus(): boolean;
  onLeave(): void;
  /** What feeds the display. */
  children(display: Display): ReactNode;
}

const READER_CHOICE = "terminal-reader";

function asCodeBlock(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${text.trimEnd()}\n${fence}\n`;
}

/** One tab's display, with search and the way from a selection to the chat. */
export function Screen({ label, toolbar, takesFocus, onLeave, children }: Props): ReactNode {
  const { composer } = useSession();
  const element = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [display, setDisplay] = useState<Display>();
  const [isFinding, setFinding] = useState(false);
  const [hasSelection, setHasSelection] = useState(false);
  const [hasFocus, setHasFocus] = useState(false);
  const text = strings.terminal;

  function find(): void {
    flushSync(() => setFinding(true));
    field.current?.focus();
    field.current?.select();
  }
  function send(): void {
    if (!display) return;
    composer.insert(asCodeBlock(display.xterm.getSelection()));
    display.xterm.clearSelection();
  }
  function toggleReader(): void {
    const isOn = readChoice(READER_CHOICE) !== "on";
    saveChoice(READER_CHOICE, isOn ? "on" : "off");
    if (display) display.xterm.options.screenReaderMode = isOn;
  }
  const open = useEffectEvent((parent: HTMLElement): Display => {
    const opened = openDisplay(parent, label, { onFind: find, onLeave });
    const { xterm } = opened;
    xterm.options.screenReaderMode = readChoice(READER_CHOICE) === "on";
    xterm.onSelectionChange(() => setHasSelection(xterm.hasSelection()));
    parent.parentElement?.addEventListener("focusin", () => setHasFocus(true));
    parent.parentElement?.addEventListener("focusout", () => setHasFocus(false));
    if (takesFocus()) xterm.focus();
    setDisplay(opened);
    return opened;
  });
  useEffect(() => (element.current ? open(element.current).dispose : undefined), []);
  useActions([
    { id: "terminal.find", title: text.find, icon: Search, shortcuts: ["Mod+F"], isAvailable: hasFocus, run: find },
    { id: "terminal.send", title: text.send, icon: MessageSquarePlus, isAvailable: hasSelection, run: send },
    { id: "terminal.reader", title: text.screenReader, run: toggleReader },
  ]);

  const buttons = (
    <>
      <IconButton icon={MessageSquarePlus} label={text.send} disabled={!hasSelection} onClick={send} />
      <IconButton icon={Search} label={text.find} onClick={find} />
    </>
  );
  return (
    <>
      {toolbar && createPortal(buttons, toolbar)}
      {display && isFinding && <FindBar ref={field} display={display} onClose={() => setFinding(false)} />}
      <div ref={element} className="terminal-screen" />
      {display && children(display)}
    </>
  );
}
