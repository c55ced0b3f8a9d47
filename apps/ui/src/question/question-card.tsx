import "./question.css";
import type { OpenQuestion } from "@tiller/client";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { type PromptProps, usePrompt } from "../chat/use-prompt.ts";
import { KeyHint } from "../controls/key-hint.tsx";
import { isComposing } from "../controls/keyboard.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

const MAX_ANSWER_CHARS = 10_000;

export function QuestionCard({
  asked,
  interrupted,
  takesFocus,
  onStop,
}: PromptProps & { asked: OpenQuestion }): ReactNode {
  const { client } = useSession();
  const { chatId, questionId, question, options, recommended } = asked;
  const { card, canAnswer, answer } = usePrompt(takesFocus);
  // Nothing is chosen at first, so that a stray Enter answers nothing.
  const [choice, setChoice] = useState<string | null>(null);
  const [own, setOwn] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const reply = choice ?? own.trim();

  function send(): void {
    if (reply) void answer(() => client.call("questions.answer", { chatId, questionId, answer: reply }));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (isComposing(event.nativeEvent) || target instanceof HTMLButtonElement) return;
    const isInField = target === field.current;
    if (key === "Enter") {
      if (!event.repeat) send();
    } else if (key === "Escape" && isInField) {
      event.preventDefault();
      card.current?.focus();
    } else if ((key === "ArrowDown" || key === "ArrowUp") && (isInField || target === card.current)) {
      event.preventDefault();
      const radios = card.current?.querySelectorAll<HTMLInputElement>("[type=radio]");
      const radio = radios?.[key === "ArrowDown" ? 0 : radios.length - 1];
      radio?.focus();
      radio?.click();
    } else if (/^\S$/u.test(key) && !event.ctrlKey && !event.metaKey) field.current?.focus();
  }

  const text = strings.question;
  return (
    <section ref={card} className="prompt" aria-label={text.label} tabIndex={-1} onKeyDown={onKeyDown}>
      <header>
        <h2 id={questionId} dir="auto" aria-live="polite">
          {question}
        </h2>
        <button type="button" className="chip" onClick={onStop}>
          {strings.common.stop}
        </button>
      </header>
      <div className="question-options" role="radiogroup" aria-labelledby={questionId}>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={questionId} checked={choice === option} onChange={() => setChoice(option)} />
            <span dir="auto">{option}</span>
            {option === recommended && (
              <span className="tag" data-tone="accent">
                {text.recommended}
              </span>
            )}
          </label>
        ))}
      </div>
      {interrupted && <small>{strings.approval.resumes}</small>}
      <footer>
        <input
          ref={field}
          className="input"
          dir="auto"
          aria-label={text.own}
          placeholder={text.ownPlaceholder}
          maxLength={MAX_ANSWER_CHARS}
          value={own}
          onFocus={() => own && setChoice(null)}
          onChange={(event) => {
            setOwn(event.target.value);
            setChoice(null);
          }}
        />
        <button type="button" className="button primary" disabled={!canAnswer || !reply} onClick={send}>
          {text.answer}
          <KeyHint keys="↵" />
        </button>
      </footer>
    </section>
  );
}
