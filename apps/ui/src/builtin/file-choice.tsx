import { type ReactNode, useEffect } from "react";
import { Field } from "../controls/fields.tsx";
import { belongsToFile, type DraftProps } from "../models/draft.ts";
import { strings } from "../strings.ts";
import { useModelFiles } from "./use-model-files.ts";

const text = strings.models.builtin;

/** What a built-in profile has in place of an address, a key and a model's name. */
export function FileChoice({ draft, change, problem }: DraftProps & { problem: string | undefined }): ReactNode {
  const { listed } = useModelFiles();
  const models = (!belongsToFile(draft.saved) && listed?.files.map(({ model }) => model)) || [];
  // A saved profile's file may be on a drive that is not plugged in.
  const options = [...new Set([...models, draft.model])].filter(Boolean);
  const [first] = options;
  useEffect(() => {
    if (first && !draft.model) change({ model: first });
  }, [first, draft.model, change]);
  return (
    <Field label={text.file} help={listed && !first && text.noFiles} problem={problem}>
      {(control) => (
        <select {...control} required value={draft.model} onChange={({ target }) => change({ model: target.value })}>
          {options.map((model) => (
            <option key={model} value={model}>
              {model}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
