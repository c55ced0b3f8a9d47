import { CircleStop } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { useTerminals } from "./context.tsx";
import type { Display } from "./display.ts";
import { plainText } from "./plain-text.ts";
import { poll } from "./poll.ts";
import type { ChatJob } from "./use-jobs.ts";

const HIDE_CURSOR = "\x1b[?25l";

function stateOf({ state, exitCode = 0 }: ChatJob): string {
  const text = strings.terminal;
  return { running: text.jobRunning, stopped: text.jobStopped, exited: text.jobExited(exitCode) }[state];
}

/** Fills the display with a job's output, and says below it how the job stands. */
export function JobFeed({ display: { xterm }, job }: { display: Display; job: ChatJob }): ReactNode {
  const { client } = useSession();
  const { report } = useTerminals();
  const [isStopping, setStopping] = useState(false);
  const { chatId, jobId } = job;
  const hasEnded = useEffectEvent(() => job.state !== "running");
  useEffect(() => {
    Object.assign(xterm.options, { disableStdin: true, convertEol: true });
    xterm.write(HIDE_CURSOR);
    let from = 0;
    return poll(250, async (signal) => {
      // Only a read that began after the end is sure to have the last words.
      const isDone = hasEnded();
      const { text, next, skipped } = await client.call("jobs.output", { chatId, jobId, from });
      from = next;
      const shown = `${skipped ? `\n${strings.terminal.skipped}\n` : ""}${plainText(text)}`;
      if (shown && !signal.aborted) await new Promise<void>((resolve) => xterm.write(shown, resolve));
      return { isDone };
    });
  }, [client, xterm, chatId, jobId]);

  async function stop(): Promise<void> {
    setStopping(true);
    xterm.focus();
    await client.call("jobs.stop", { chatId, jobId }).catch((error: unknown) => {
      report(error);
      setStopping(false);
    });
  }
  return (
    <div className="terminal-status">
      <p role="status">{stateOf(job)}</p>
      {job.state === "running" && (
        <button type="button" className="button small" disabled={isStopping} onClick={stop}>
          <CircleStop />
          {strings.terminal.stop}
        </button>
      )}
    </div>
  );
}
