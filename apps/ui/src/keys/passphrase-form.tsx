import { codeOf } from "@tiller/protocol";
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { Field, VERBATIM } from "../controls/fields.tsx";
import { Spinner } from "../controls/spinner.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

const text = strings.settings.keys;
const MIN_CHARACTERS = 8;
const MAX_CHARACTERS = 1024;

type Name = "current" | "next" | "again";
export type Typed = Record<Name, string>;

interface Props {
  fields: readonly Name[];
  submitLabel: string;
  request(typed: Typed): Promise<unknown>;
  onClose(isDone: boolean): void;
  /** A further button, set apart from the others. */
  aside?: ReactNode;
}

function slipIn({ next, again }: Typed): { name: Name; message: string } | undefined {
  if ([...next.normalize("NFKC").trim()].length < MIN_CHARACTERS)
    return { name: "next", message: text.tooShort(MIN_CHARACTERS) };
  return next === again ? undefined : { name: "again", message: text.differs };
}

export function PassphraseForm({ fields, submitLabel, request, onClose, aside }: Props): ReactNode {
  const { keys } = useSession();
  const form = useRef<HTMLFormElement>(null);
  const [slip, setSlip] = useState<ReturnType<typeof slipIn>>();
  const { isBusy, error, run } = useRequest();
  const labels = { ...text.fields, ...(fields.length === 1 && { current: text.passphrase }) };

  useEffect(() => {
    const control = form.current?.querySelector<HTMLElement>(slip ? `[name=${slip.name}]` : "input, button");
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }, [slip]);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isBusy) return;
    // Read from the form, as React would copy a controlled value into the page's markup.
    const typed = Object.fromEntries(new FormData(event.currentTarget)) as Typed;
    const found = fields.includes("next") ? slipIn(typed) : undefined;
    if (found) setSlip(found);
    else
      void run(async () => {
        try {
          await keys.change(() => request(typed));
          onClose(true);
        } catch (thrown) {
          if (codeOf(thrown) !== "forbidden") throw thrown;
          setSlip({ name: "current", message: text.wrong });
        }
      });
  }

  return (
    <form ref={form} className="dialog-form" onSubmit={submit}>
      {fields.map((name) => (
        <Field
          key={name}
          label={labels[name]}
          help={name === "next" && text.nextHelp}
          problem={slip?.name === name && !isBusy ? slip.message : undefined}
        >
          {(control) => (
            <input {...control} {...VERBATIM} name={name} type="password" required maxLength={MAX_CHARACTERS} />
          )}
        </Field>
      ))}
      {error && <Callout tone="error" text={error} />}
      <div className="actions">
        {aside}
        <button type="button" className="button" onClick={() => onClose(false)}>
          {strings.common.cancel}
        </button>
        <button type="submit" className="button primary" aria-busy={isBusy}>
          {submitLabel}
          {isBusy && <Spinner />}
        </button>
      </div>
    </form>
  );
}
