import "./prompt.css";
import type { Approval, Interruption, OpenElicitation, OpenQuestion, QueuedMessage } from "@tiller/client";
import type { ChatOptions } from "@tiller/protocol";
import { memo, type ReactNode, useEffect, useEffectEvent } from "react";
import { useStore } from "zustand";
import { ApprovalQueue } from "../approval/approval-queue.tsx";
import { Composer } from "../composer/composer.tsx";
import { attachmentsKey } from "../composer/composing.ts";
import { Callout } from "../controls/callout.tsx";
import { isDialogOpen } from "../controls/focus.ts";
import { isComposing } from "../controls/keyboard.ts";
import { CopyDiagnostics } from "../diagnostics/copy-diagnostics.tsx";
import { ElicitationCard } from "../elicitation/elicitation-card.tsx";
import { MissingFolder } from "../folders/missing-folder.tsx";
import { QuestionCard } from "../question/question-card.tsx";
import { useApp, useReview, useSession } from "../session/context.ts";
import { SettingsButton } from "../settings/settings-dialog.tsx";
import { TrustPrompt } from "../trust/trust-prompt.tsx";
import { Report } from "../undo/report.tsx";
import { PausedCard } from "./paused-card.tsx";
import type { Phase } from "./phase.ts";

interface Props {
  chatId: string;
  phase: Phase;
  interruption: Interruption | undefined;
  queue: readonly QueuedMessage[];
  options: ChatOptions;
  agent: string | undefined;
  approvals: readonly Approval[];
  question: OpenQuestion | null;
  elicitations: readonly OpenElicitation[];
  /** The notice that ends the transcript, if one does. It is not said twice. */
  notice: string | undefined;
}

/** The foot of the chat: whatever waits for the user, and the composer. */
export const Dock = memo(function Dock({
  chatId,
  phase,
  interruption,
  queue,
  options,
  agent,
  approvals,
  question,
  elicitations,
  notice,
}: Props): ReactNode {
  const { client, drafts, attempt } = useSession();
  const problem = useApp((state) => state.problem);
  const isPanelOpen = useReview((state) => state.panel !== null);
  const hasDraft = useStore(drafts.store, (texts) => Boolean(texts[chatId] || texts[attachmentsKey(chatId)]));
  // One card has the keyboard at a time, and a server's call is already running.
  const [elicitation] = elicitations;
  const isAsking = approvals.length > 0 || question !== null || elicitation !== undefined;
  // A card says itself that answering resumes the turn, but not what is wrong with the disk.
  const showsPause = isAsking ? interruption?.reason === "storage" : phase === "pausing" || phase === "interrupted";
  const stop = (): void => void attempt(() => client.call("turns.cancel", { chatId }));
  const prompt = { interrupted: phase === "interrupted", takesFocus: !hasDraft, onStop: stop };

  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const isTaken = event.defaultPrevented || event.repeat || isComposing(event) || isDialogOpen();
    if (event.key === "Escape" && phase !== "idle" && phase !== "interrupted" && !isTaken) stop();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <div className="dock column">
      {!isPanelOpen && <Report />}
      {problem && problem.message !== notice && (
        <Callout tone={problem.isCalm ? "info" : "error"} text={problem.message}>
          {problem.code === "invalid_config" && <SettingsButton />}
          {problem.code === "internal" && <CopyDiagnostics />}
        </Callout>
      )}
      <MissingFolder chatId={chatId} version={problem?.message ?? ""} />
      <TrustPrompt isHidden={isAsking} version={phase} />
      {showsPause && <PausedCard chatId={chatId} interruption={interruption} onStop={stop} />}
      {elicitation && (
        <ElicitationCard key={elicitation.elicitationId} asked={elicitation} total={elicitations.length} {...prompt} />
      )}
      {!elicitation && approvals.length > 0 && <ApprovalQueue approvals={approvals} {...prompt} />}
      {!elicitation && question && <QuestionCard key={question.questionId} asked={question} {...prompt} />}
      {/* Someone who is writing keeps the focus when a card arrives. */}
      <Composer
        chatId={chatId}
        phase={phase}
        queue={queue}
        options={options}
        agent={agent}
        isSlim={isAsking && !hasDraft}
        onStop={stop}
      />
    </div>
  );
});
