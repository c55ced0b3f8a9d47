import { PREFERENCES, type Preference, type PreferenceName } from "@tiller/protocol";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { type ControlProps, VERBATIM } from "../controls/fields.tsx";
import { isComposing } from "../controls/keyboard.ts";
import { Switch } from "../controls/switch.tsx";
import { useCall } from "../requests/use-call.ts";
import { useApp } from "../session/context.ts";
import { strings } from "../strings.ts";

interface Props {
  name: PreferenceName;
  preference: Preference;
  control: Omit<ControlProps, "className"> & { disabled: boolean };
  /** Says whether it was saved. */
  onChange(value: string): Promise<boolean>;
  onRevert(): void;
}

function Select({ preference, control, onChange, name, values }: Props & { values: readonly string[] }): ReactNode {
  const { choices } = strings.preferences.fields[name];
  return (
    <select {...control} className="input" value={preference.value} onChange={({ target }) => onChange(target.value)}>
      {[...new Set([...values, preference.value])].map((value) => (
        <option key={value} value={value}>
          {choices?.[value] ?? value}
        </option>
      ))}
    </select>
  );
}

function AgentSelect(props: Props): ReactNode {
  // If they cannot be listed, the list of agents on the same page says why.
  const agents = useCall("agents.list", {}).value?.agents ?? [];
  return <Select {...props} values={agents.filter(({ usable }) => usable).map(({ name }) => name)} />;
}

/** Saves on Enter and on leaving the field. Esc takes back what was typed. */
function TextField({ name, preference, control, onChange, onRevert }: Props): ReactNode {
  const text = strings.preferences;
  const kind = PREFERENCES[name];
  const [draft, setDraft] = useState<string>();
  const areKeysLocked = useApp((state) => state.keys.passphrase === "locked");
  function commit(): void {
    if (draft === undefined) return;
    if (draft.trim() === preference.value) revert();
    else void onChange(draft).then((isSaved) => isSaved && setDraft((now) => (now === draft ? undefined : now)));
  }
  function revert(): void {
    setDraft(undefined);
    onRevert();
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === "Enter" && kind !== "lines") commit();
    if (event.key !== "Escape" || draft === undefined) return;
    event.preventDefault();
    revert();
  }
  const hasSecret = kind === "secret" && preference.source !== "default" && (areKeysLocked || !preference.problem);
  const secretHint = control.disabled || areKeysLocked ? text.secretLocked : text.secretKept;
  const field = {
    ...control,
    ...VERBATIM,
    className: "input",
    value: draft ?? preference.value,
    placeholder: hasSecret ? secretHint : (text.fields[name].empty ?? preference.default),
    onChange: ({ target }: { target: { value: string } }) => setDraft(target.value),
    onBlur: commit,
    onKeyDown,
  };
  return kind === "lines" ? (
    <textarea {...field} />
  ) : (
    <input {...field} type={kind === "secret" ? "password" : "text"} />
  );
}

export function PreferenceControl(props: Props): ReactNode {
  const kind = PREFERENCES[props.name];
  const isOn = props.preference.value === "true";
  if (kind === "switch") return <Switch {...props.control} isOn={isOn} onClick={() => props.onChange(String(!isOn))} />;
  if (kind === "agent") return <AgentSelect {...props} />;
  return typeof kind === "string" ? <TextField {...props} /> : <Select {...props} values={kind} />;
}
