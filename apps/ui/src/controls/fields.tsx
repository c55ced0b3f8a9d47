import { type ReactNode, useId } from "react";
import { translated } from "../retold/translated.ts";

export interface ControlProps {
  id: string;
  className: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

interface FieldProps {
  label: string;
  help?: ReactNode;
  /** Shown in place of the help. */
  problem?: string | undefined;
  children(control: ControlProps): ReactNode;
}

export function Field({ label, help, problem, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, className: "input", "aria-describedby": `${id}-help`, "aria-invalid": Boolean(problem) })}
      <small id={`${id}-help`} role={problem ? "alert" : undefined}>
        {problem ? translated(problem) : help}
      </small>
    </div>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: (readonly [Value, string])[];
  onChoose(value: Value): void;
}

export function Choice<Value>({ label, value, options, onChoose }: ChoiceProps<Value>): ReactNode {
  return (
    <Field label={label}>
      {(control) => (
        <select
          {...control}
          value={String(value)}
          onChange={({ target }) => {
            const option = options[target.selectedIndex];
            if (option) onChoose(option[0]);
          }}
        >
          {options.map(([option, name]) => (
            <option key={name} value={String(option)}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** For names, addresses and keys, which a browser should neither remember nor correct. */
export const VERBATIM = { autoComplete: "off", spellCheck: false } as const;
