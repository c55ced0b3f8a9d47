import { ArrowUp, Pause, Square } from "lucide-react";
import type { ReactNode } from "react";
import type { Phase } from "../chat/phase.ts";
import { IconButton } from "../controls/icon-button.tsx";
import { KeyHint } from "../controls/key-hint.tsx";
import { ALT_LABEL } from "../controls/keyboard.ts";
import { useApp } from "../session/context.ts";
import { strings } from "../strings.ts";

const text = strings.composer;

interface SendProps {
  onSend(steers: boolean): void;
}

/** The two ways to send while a turn is open. When it is paused, Enter starts a new one instead. */
export function Deliveries({ canQueue, onSend }: SendProps & { canQueue: boolean }): ReactNode {
  const isSending = useApp((state) => state.isSending);
  return (
    <div className="composer-deliveries">
      <button
        type="button"
        className="button small"
        title={strings.queue.steerHelp}
        aria-keyshortcuts="Alt+Enter"
        disabled={isSending}
        onClick={() => onSend(true)}
      >
        {text.steer}
        <KeyHint keys={`${ALT_LABEL} ↵`} />
      </button>
      {canQueue && (
        <button
          type="button"
          className="button small"
          title={text.queueHelp}
          aria-keyshortcuts="Enter"
          disabled={isSending}
          onClick={() => onSend(false)}
        >
          {text.queue}
          <KeyHint keys="↵" />
        </button>
      )}
    </div>
  );
}

interface Props extends SendProps {
  phase: Phase;
  canSend: boolean;
  onPause(): void;
  onStop(): void;
}

export function Actions({ phase, canSend, onSend, onPause, onStop }: Props): ReactNode {
  const isSending = useApp((state) => state.isSending);
  if (phase === "idle" || phase === "interrupted") {
    return (
      <IconButton
        className="composer-action"
        icon={ArrowUp}
        label={text.send}
        disabled={isSending || !canSend}
        onClick={() => onSend(false)}
      />
    );
  }
  return (
    <>
      {phase !== "compacting" && (
        <IconButton
          key="pause"
          icon={Pause}
          label={strings.pause.pause}
          disabled={phase === "pausing"}
          onClick={onPause}
        />
      )}
      <IconButton
        key="stop"
        className="composer-action stop"
        icon={Square}
        label={strings.common.stop}
        onClick={onStop}
      />
    </>
  );
}
