import "./elicitation.css";
import type { OpenElicitation } from "@tiller/client";
import type { ElicitationAnswer } from "@tiller/protocol";
import { ExternalLink, Globe } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { type PromptProps, usePrompt } from "../chat/use-prompt.ts";
import { KeyHint } from "../controls/key-hint.tsx";
import { isComposing, MODIFIER_LABEL } from "../controls/keyboard.ts";
import { Literal } from "../controls/literal.tsx";
import { Address, webAddress } from "../effects/address.tsx";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { contentOf, fieldsOf, problemOf } from "./form.ts";
import { FormControl } from "./form-control.tsx";

const text = strings.elicitation;

interface Props extends PromptProps {
  asked: OpenElicitation;
  /** How many wait, with this one. */
  total: number;
}

export function ElicitationCard({ asked, total, takesFocus, onStop }: Props): ReactNode {
  const { client } = useSession();
  const { chatId, elicitationId, server, message, schema, url } = asked;
  const { card, canAnswer, answer } = usePrompt(takesFocus);
  const [fields] = useState(() => fieldsOf(schema));
  const [entries, setEntries] = useState(() => fields.map(({ initial }) => initial));
  const [showsProblems, setShowsProblems] = useState(false);
  const problems = fields.map((field, index) => problemOf(field, entries[index] ?? field.initial));
  const isForm = url === undefined;
  const address = isForm ? null : webAddress(url);

  function reply(body: ElicitationAnswer): void {
    void answer(() => client.call("elicitations.answer", { chatId, elicitationId, ...body }));
  }

  function accept(): void {
    if (address) {
      window.open(address.href, "_blank", "noopener,noreferrer");
      reply({ action: "accept" });
    } else if (problems.some(Boolean)) {
      flushSync(() => setShowsProblems(true));
      card.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    } else reply({ action: "accept", content: contentOf(fields, entries) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent) || event.repeat) return;
    const { key, target } = event;
    const hasModifier = event.ctrlKey || event.metaKey;
    const isInField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    // No shortcut opens an address: that takes a press of its own button.
    if (key === "Enter" && isForm && (hasModifier || target instanceof HTMLInputElement)) accept();
    else if (key === "Backspace" && hasModifier && !isInField) reply({ action: "decline" });
    else if (key === "Escape" && isInField) card.current?.focus();
    else if (key === "Escape") reply({ action: "cancel" });
    else return;
    event.preventDefault();
  }

  const keys = (label: string): ReactNode => takesFocus && <KeyHint keys={label} />;
  return (
    <section ref={card} className="prompt elicitation" aria-label={text.label} tabIndex={-1} onKeyDown={onKeyDown}>
      <header>
        <h2 aria-live="polite">
          <Literal text={text.asks(server)} />
        </h2>
        {total > 1 && <small>{text.position(total)}</small>}
        <button type="button" className="chip" onClick={onStop}>
          {strings.common.stop}
        </button>
      </header>
      <div className="elicitation-body">
        <p dir="auto">
          <Literal text={message} />
        </p>
        {!isForm && (
          <div className="effect-path">
            <Globe />
            <Address url={url} />
          </div>
        )}
        {isForm &&
          fields.map((field, index) => (
            <FormControl
              key={field.name}
              field={field}
              entry={entries[index] ?? field.initial}
              problem={showsProblems ? problems[index] : undefined}
              onChange={(entry) => setEntries(entries.with(index, entry))}
            />
          ))}
      </div>
      <footer>
        <small>{isForm ? text.formHelp : address ? text.urlHelp : text.badUrl}</small>
        <button
          type="button"
          className="button"
          disabled={!canAnswer}
          aria-keyshortcuts="Escape"
          onClick={() => reply({ action: "cancel" })}
        >
          {strings.common.cancel}
          {keys("Esc")}
        </button>
        <button
          type="button"
          className="button"
          disabled={!canAnswer}
          aria-keyshortcuts="Control+Backspace Meta+Backspace"
          onClick={() => reply({ action: "decline" })}
        >
          {text.decline}
          {keys(`${MODIFIER_LABEL} ⌫`)}
        </button>
        {isForm && (
          <button
            type="button"
            className="button primary"
            disabled={!canAnswer}
            aria-keyshortcuts="Control+Enter Meta+Enter"
            onClick={accept}
          >
            {text.accept}
            {keys(`${MODIFIER_LABEL} ↵`)}
          </button>
        )}
        {address && (
          <button type="button" className="button primary" disabled={!canAnswer} onClick={accept}>
            {text.open}
            <ExternalLink />
          </button>
        )}
      </footer>
    </section>
  );
}
