import type { Interruption } from "@tiller/client";
import type { ReactNode } from "react";
import { Callout } from "../controls/callout.tsx";
import { translated } from "../retold/translated.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

const text = strings.pause;

interface Props {
  chatId: string;
  /** Absent while the turn is still pausing. */
  interruption: Interruption | undefined;
  onStop(): void;
}

export function PausedCard({ chatId, interruption, onStop }: Props): ReactNode {
  const { client, attempt } = useSession();
  const { reason, message } = interruption ?? {};
  return (
    <Callout
      tone={reason ? (reason === "storage" ? "error" : "paused") : "busy"}
      text={reason ? [text.reasons[reason], message && translated(message)].filter(Boolean).join("\n") : text.pausing}
    >
      {reason && (
        <button type="button" className="button" onClick={onStop}>
          {strings.common.stop}
        </button>
      )}
      <button
        type="button"
        className="button primary"
        onClick={() => attempt(() => client.call("turns.resume", { chatId }))}
      >
        {text.resume}
      </button>
    </Callout>
  );
}
