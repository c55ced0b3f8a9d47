import "./approval.css";
import type { Approval } from "@tiller/client";
import type { MethodParams } from "@tiller/protocol";
import { type KeyboardEvent, type ReactNode, useCallback, useState } from "react";
import { type PromptProps, usePrompt } from "../chat/use-prompt.ts";
import { KeyHint } from "../controls/key-hint.tsx";
import { isComposing, MODIFIER_LABEL } from "../controls/keyboard.ts";
import { Literal } from "../controls/literal.tsx";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { Batch } from "./batch.tsx";
import { Grants } from "./grants.tsx";
import { Request, titleOf } from "./request.tsx";

const MAX_NOTE_CHARS = 10_000;
/** How far each key scrolls the request, as a share of the height in view. */
const SCROLL_KEYS: Record<string, number> = { ArrowDown: 0.2, ArrowUp: -0.2, PageDown: 0.9, PageUp: -0.9 };

type Answer = MethodParams<"approvals.resolve">;

interface Props extends PromptProps {
  /** What the card shows, and all that an answer covers. */
  approvals: readonly [Approval, ...Approval[]];
  /** Controls for the others that wait. */
  children: ReactNode;
  onStep(by: -1 | 1): void;
}

export function ApprovalCard({ approvals, children, interrupted, takesFocus, onStep, onStop }: Props): ReactNode {
  const { client, drafts } = useSession();
  const { card, canAnswer, answer: answerOnce } = usePrompt(takesFocus);
  const [note, setNote] = useState("");
  const [isEndSeen, setEndSeen] = useState(false);
  const onEndSeen = useCallback((): void => setEndSeen(true), []);

  const text = strings.approval;
  const [first] = approvals;
  const { chatId } = first;
  const isBatch = approvals.length > 1;
  const labels = isBatch ? text.all : text.one;
  const effects = approvals.flatMap((approval) => approval.effects);
  const isCut = effects.some((effect) => effect.kind === "write" && effect.diffTruncated);
  const obstacle = isBatch && (isCut ? text.tooLongForAll : !isEndSeen && text.scrollToEnd);

  async function answer(decision: Answer["decision"], scope?: Answer["scope"]): Promise<void> {
    if (decision === "allow" && obstacle) return;
    const body = { decision, scope, note: (decision === "deny" && note.trim()) || undefined };
    await answerOnce(async () => {
      for (const { approvalId } of approvals) await client.call("approvals.resolve", { chatId, approvalId, ...body });
    });
  }

  function onCardKey(event: KeyboardEvent): void {
    const share = SCROLL_KEYS[event.key];
    if (share && event.target === card.current) {
      const scroller = event.currentTarget.querySelector(".approval-batch, .approval-effects");
      scroller?.scrollBy(0, share * scroller.clientHeight);
    }
    if (event.target instanceof HTMLInputElement || event.repeat) return;
    if (event.ctrlKey || event.metaKey) {
      if (event.key !== "Enter" && event.key !== "Backspace") return;
      event.preventDefault();
      void answer(event.key === "Enter" ? "allow" : "deny");
    } else if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      onStep(event.key === "ArrowLeft" ? -1 : 1);
    } else if (/^\S$/u.test(event.key)) {
      // The user is starting a message: it goes to the composer, which comes back for it.
      event.preventDefault();
      drafts.set(chatId, drafts.get(chatId) + event.key);
    }
  }

  function onNoteKey(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === "Enter" && note.trim()) void answer("deny");
    if (event.key === "Escape") {
      event.preventDefault();
      card.current?.focus();
    }
  }

  return (
    <section
      ref={card}
      className="prompt approval"
      data-host={effects.some((effect) => effect.kind === "command" && effect.access === "host")}
      aria-label={text.label}
      tabIndex={-1}
      onKeyDown={onCardKey}
    >
      <header>
        <h2 aria-live="polite">
          <Literal text={isBatch ? text.allTitle(approvals.length) : titleOf(first)} />
        </h2>
        {children}
        <button type="button" className="chip" onClick={onStop}>
          {strings.common.stop}
        </button>
      </header>
      {isBatch ? <Batch approvals={approvals} onEndSeen={onEndSeen} /> : <Request approval={first} />}
      {!isBatch && first.grants.length > 0 && (
        <Grants grants={first.grants} disabled={!canAnswer} onAllow={(scope) => answer("allow", scope)} />
      )}
      {obstacle && <small>{obstacle}</small>}
      {interrupted && <small>{text.resumes}</small>}
      <footer>
        <input
          className="input"
          aria-label={text.note}
          placeholder={text.notePlaceholder}
          maxLength={MAX_NOTE_CHARS}
          value={note}
          onChange={(event) => setNote(event.target.value)}
          onKeyDown={onNoteKey}
        />
        <button
          type="button"
          className="button"
          disabled={!canAnswer}
          aria-keyshortcuts="Control+Backspace Meta+Backspace"
          onClick={() => answer("deny")}
        >
          {labels.deny}
          {takesFocus && <KeyHint keys={`${MODIFIER_LABEL} ⌫`} />}
        </button>
        <button
          type="button"
          className="button primary"
          disabled={!canAnswer || Boolean(obstacle)}
          aria-keyshortcuts="Control+Enter Meta+Enter"
          onClick={() => answer("allow")}
        >
          {labels.allow}
          {takesFocus && <KeyHint keys={`${MODIFIER_LABEL} ↵`} />}
        </button>
      </footer>
    </section>
  );
}
