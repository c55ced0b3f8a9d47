import type { ReactNode } from "react";
import { Field, VERBATIM } from "../controls/fields.tsx";
import { strings } from "../strings.ts";
import type { Entry, FormField } from "./form.ts";

const text = strings.elicitation;

interface Props {
  field: FormField;
  entry: Entry;
  problem: string | undefined;
  onChange(entry: Entry): void;
}

export function FormControl({ field, entry, problem, onChange }: Props): ReactNode {
  const { kind, title, description, options, isRequired } = field;
  const label = isRequired ? title : text.optional(title);
  if (typeof entry === "boolean") {
    return (
      <div className="field">
        <label className="checkbox">
          <input type="checkbox" checked={entry} onChange={() => onChange(!entry)} />
          {title}
        </label>
        <small>{description}</small>
      </div>
    );
  }
  if (Array.isArray(entry)) {
    return (
      <fieldset className="field choices">
        <legend>{label}</legend>
        <div>
          {options.map(({ value, title }, index) => (
            <label key={index} className="checkbox">
              <input
                type="checkbox"
                aria-invalid={Boolean(problem)}
                checked={entry.includes(value)}
                onChange={({ target }) =>
                  onChange(target.checked ? [...entry, value] : entry.filter((other) => other !== value))
                }
              />
              {title}
            </label>
          ))}
        </div>
        <small role={problem ? "alert" : undefined}>{problem ?? description}</small>
      </fieldset>
    );
  }
  return (
    <Field label={label} help={description} problem={problem}>
      {(control) =>
        kind === "one" ? (
          <select {...control} value={entry} onChange={({ target }) => onChange(target.value)}>
            {!field.initial && <option value="">{text.choose}</option>}
            {options.map(({ value, title }, index) => (
              <option key={index} value={value}>
                {title}
              </option>
            ))}
          </select>
        ) : (
          <input
            {...control}
            {...VERBATIM}
            type={kind === "date" ? "date" : kind === "date-time" ? "datetime-local" : "text"}
            dir="auto"
            aria-required={isRequired}
            value={entry}
            onChange={({ target }) => onChange(target.value)}
          />
        )
      }
    </Field>
  );
}
