import { messageOf, PREFERENCES, type Preference, type PreferenceName } from "@tiller/protocol";
import { Check, Lock, RotateCcw, Trash2 } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { IconButton } from "../controls/icon-button.tsx";
import { shortPath } from "../folders/paths.ts";
import { translated } from "../retold/translated.ts";
import { useInfo } from "../session/context.ts";
import { strings } from "../strings.ts";
import { PreferenceControl } from "./preference-control.tsx";
import { usePreferences } from "./use-preferences.ts";

type Warning = typeof strings.preferences.warnings.SANDBOX;

/** What the user must read before this value is saved. */
function warningFor(name: PreferenceName, value: string): Warning | undefined {
  const isRisky = (name === "SANDBOX" && value === "off") || (name === "ENABLE_APPROVALS" && value === "false");
  return isRisky ? strings.preferences.warnings[name] : undefined;
}

function Confirmation({ warning, onAnswer }: { warning: Warning; onAnswer(isSure: boolean): void }): ReactNode {
  const id = useId();
  return (
    <div
      className="preference-warning"
      role="alertdialog"
      aria-label={warning.title}
      aria-describedby={id}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        event.preventDefault();
        onAnswer(false);
      }}
    >
      <strong>{warning.title}</strong>
      <p id={id}>{warning.text}</p>
      <div>
        {/* biome-ignore lint/a11y/noAutofocus: the safe answer is the one that Enter gives */}
        <button type="button" className="button primary" autoFocus onClick={() => onAnswer(false)}>
          {strings.preferences.keepOn}
        </button>
        <button type="button" className="button" onClick={() => onAnswer(true)}>
          {warning.confirm}
        </button>
      </div>
    </div>
  );
}

function LockNote({ preference: { source, variable = "", file } }: { preference: Preference }): ReactNode {
  const text = strings.preferences;
  const info = useInfo();
  const inVariable = file ? text.lockedByFile(variable, shortPath(file, info)) : text.lockedByEnvironment(variable);
  return (
    <small className="preference-lock">
      <Lock />
      {source === "flag" ? text.lockedByFlag : inVariable}
    </small>
  );
}

export function PreferenceRow({ name, preference }: { name: PreferenceName; preference: Preference }): ReactNode {
  const text = strings.preferences;
  const { label, help } = text.fields[name];
  const { save } = usePreferences();
  const id = useId();
  const [outcome, setOutcome] = useState<{ error?: string }>();
  const [asked, setAsked] = useState<{ value: string; warning: Warning }>();
  const [resets, setResets] = useState(0);
  const kind = PREFERENCES[name];
  const isLocked = preference.source !== "saved" && preference.source !== "default";
  const problem = outcome?.error ?? (preference.problem && text.unused(translated(preference.problem)));
  const focusControl = (): void => document.getElementById(id)?.focus();

  async function store(value: string): Promise<boolean> {
    const error = await save(name, value === preference.default ? "" : value).then(() => undefined, messageOf);
    setOutcome(error === undefined ? {} : { error });
    return error === undefined;
  }
  async function change(value: string): Promise<boolean> {
    const warning = warningFor(name, value);
    setAsked(warning && { value, warning });
    return !warning && store(value);
  }
  async function reset(): Promise<void> {
    // A new control, without what was typed into the old one.
    setResets(resets + 1);
    await store("");
    focusControl();
  }

  return (
    <div className="preference" data-kind={typeof kind === "string" ? kind : "choice"}>
      <div className="preference-text">
        <label htmlFor={id} title={name}>
          {label}
        </label>
        <div id={`${id}-help`}>
          <small>{help}</small>
          {isLocked && <LockNote preference={preference} />}
          {problem && <small role="alert">{translated(problem)}</small>}
        </div>
      </div>
      <div className="preference-control">
        <span aria-live="polite">{outcome && !problem && <Check role="img" aria-label={text.saved} />}</span>
        {preference.source === "saved" && (
          <IconButton
            icon={kind === "secret" ? Trash2 : RotateCcw}
            label={kind === "secret" ? text.remove(label) : text.reset(label)}
            // Leaving the field would save what is about to be reset.
            onMouseDown={(event) => event.preventDefault()}
            onClick={reset}
          />
        )}
        <PreferenceControl
          key={resets}
          name={name}
          preference={preference}
          control={{ id, disabled: isLocked, "aria-describedby": `${id}-help`, "aria-invalid": Boolean(problem) }}
          onChange={change}
          onRevert={() => setOutcome(undefined)}
        />
      </div>
      {asked && (
        <Confirmation
          warning={asked.warning}
          onAnswer={(isSure) => {
            setAsked(undefined);
            focusControl();
            if (isSure) void store(asked.value);
          }}
        />
      )}
    </div>
  );
}
