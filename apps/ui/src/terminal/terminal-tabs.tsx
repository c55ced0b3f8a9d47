import "./terminal.css";
import { Bot, ChevronDown, Plus, SquareTerminal, Trash2 } from "lucide-react";
import { Tabs } from "radix-ui";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useStore } from "zustand";
import { useActions } from "../actions/use-actions.ts";
import { useFrame } from "../app/frame.ts";
import { Callout } from "../controls/callout.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { folderName } from "../folders/paths.ts";
import { useApp, useInfo } from "../session/context.ts";
import { selectWorkspace } from "../session/state.ts";
import { strings } from "../strings.ts";
import { useTerminals } from "./context.tsx";
import { JobFeed } from "./job-feed.tsx";
import { Screen } from "./screen.tsx";
import { ShellFeed } from "./shell-feed.tsx";
import { useJobs } from "./use-jobs.ts";

/** The tabs of all terminals and of the open chat's jobs. Only the one that shows has a display. */
export function TerminalTabs(): ReactNode {
  const info = useInfo();
  const { layout } = useFrame();
  const terminals = useTerminals();
  const { list, activeId, isOpening, problem } = useStore(terminals.store);
  const workspace = useApp(selectWorkspace) ?? info.homeFolder;
  const jobs = useJobs();
  const [isLoaded, setLoaded] = useState(false);
  const [toolbar, setToolbar] = useState<HTMLElement | null>(null);
  const tabs = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const text = strings.terminal;

  const job = jobs.find(({ key }) => key === activeId);
  const own = list.findLast((each) => each.workspace === workspace);
  const shell = job || !isLoaded ? undefined : (list.find(({ id }) => id === activeId) ?? own);
  const shownId = job?.key ?? shell?.id;

  useEffect(() => () => terminals.store.setState({ wantsFocus: true, problem: null }), [terminals]);
  // Going to another chat shows that chat's terminal.
  const follow = useEffectEvent(async (folder: string) => {
    if (isLoaded) {
      terminals.store.setState({ wantsFocus: false });
      return terminals.select(own?.id ?? null);
    }
    await terminals.refresh();
    const state = terminals.store.getState();
    const here = state.list.filter((each) => each.workspace === folder);
    const wasChosen = here.some(({ id }) => id === state.activeId);
    if (!state.isOpening && !state.problem && !wasChosen)
      await (here.length ? terminals.select(null) : terminals.open(folder));
    setLoaded(true);
  });
  useEffect(() => void follow(workspace), [workspace]);
  useEffect(() => {
    if (shownId)
      tabs.current?.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [shownId]);

  function takesFocus(): boolean {
    const focused = document.activeElement;
    // The arrow keys are walking the tabs.
    if (focused?.matches('[role="tab"]:focus-visible') && tabs.current?.contains(focused)) return false;
    return terminals.store.getState().wantsFocus;
  }
  function choose(id: string): void {
    terminals.store.setState({ wantsFocus: true });
    terminals.select(id);
  }
  function add(): void {
    terminals.store.setState({ wantsFocus: true });
    void terminals.open(workspace);
  }
  function close(): void {
    if (!shell) return;
    terminals.store.setState({ wantsFocus: true });
    void terminals.close(shell.id);
    if (list.length === 1 && !jobs.length) layout.showTerminal(false);
  }
  /** A tab that is pressed takes the focus, which belongs in its terminal. */
  function focusScreen(): void {
    body.current?.querySelector("textarea")?.focus();
  }
  function leave(): void {
    tabs.current?.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
  }
  useActions([
    { id: "terminal.new", title: text.add, icon: Plus, run: add },
    { id: "terminal.close", title: text.close, icon: Trash2, isAvailable: Boolean(shell), run: close },
  ]);

  return (
    <Tabs.Root className="terminal-bench" value={shownId ?? ""} onValueChange={choose}>
      <div className="terminal-bar">
        <Tabs.List ref={tabs} onClick={focusScreen} className="terminal-tabs" aria-label={text.tabs}>
          {list.map(({ id, number, shell: name, workspace: folder }) => (
            <Tabs.Trigger key={id} value={id} title={folder}>
              <SquareTerminal />
              <span className="ellipsis">{text.tab(name, number, folderName(folder, info))}</span>
            </Tabs.Trigger>
          ))}
          {jobs.map(({ key, jobId, command, state }) => (
            <Tabs.Trigger key={key} value={key} title={command.slice(0, 500)} data-job={state}>
              <Bot />
              <span className="ellipsis">{text.job(jobId, command.slice(0, 80))}</span>
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <IconButton icon={Plus} label={text.add} onClick={add} />
        <span className="terminal-hint ellipsis">{text.leaveHint}</span>
        <div ref={setToolbar} className="terminal-tools" />
        {shell && <IconButton icon={Trash2} label={text.close} onClick={close} />}
        <IconButton icon={ChevronDown} label={text.hide} onClick={() => layout.showTerminal(false)} />
      </div>
      {problem && <Callout tone="error" text={problem} />}
      {shownId && (
        <Tabs.Content ref={body} key={shownId} value={shownId} className="terminal-body" tabIndex={-1}>
          <Screen label={job ? text.jobOutput : text.input} toolbar={toolbar} takesFocus={takesFocus} onLeave={leave}>
            {(display) =>
              job ? (
                <JobFeed display={display} job={job} />
              ) : (
                <ShellFeed display={display} id={shownId} onClose={close} />
              )
            }
          </Screen>
        </Tabs.Content>
      )}
      {!shownId && isLoaded && !isOpening && (
        <div className="terminal-empty">
          <p>{text.none}</p>
          <button type="button" className="button small" onClick={add}>
            {text.add}
          </button>
        </div>
      )}
    </Tabs.Root>
  );
}
