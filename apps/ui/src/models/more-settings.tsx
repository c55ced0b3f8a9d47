import { type Api, EFFORTS, type Effort, PRESETS } from "@tiller/protocol";
import { ChevronRight, Plus, X } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Choice, Field, VERBATIM } from "../controls/fields.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { strings } from "../strings.ts";
import { type Draft, type DraftProps, keepsSavedValue, type NumberName } from "./draft.ts";

const { form: text, apis, efforts } = strings.models;

const WHOLE = { min: 1, step: 1, placeholder: text.default };
const PRICE = { min: 0, step: "any" };
const LIMITS: Record<NumberName, ComponentProps<"input">> = {
  contextWindow: { ...WHOLE, placeholder: text.automatic },
  maxOutputTokens: WHOLE,
  temperature: { min: 0, max: 2, step: "any", placeholder: text.default },
  topP: { min: 0, max: 1, step: "any", placeholder: text.default },
  topK: WHOLE,
  input: PRICE,
  output: PRICE,
  cachedInput: PRICE,
  cacheWrite: PRICE,
};

function Headers({ draft, change }: DraftProps): ReactNode {
  const { headers } = draft;
  const edit = (index: number, header: Draft["headers"][number]): void =>
    change({ headers: headers.with(index, header) });
  return (
    <fieldset className="profile-headers">
      <legend>{text.headers}</legend>
      {headers.map((header, index) => {
        const isKept = keepsSavedValue(draft, header);
        return (
          <div key={index} className="field-row">
            <input
              {...VERBATIM}
              className="input"
              aria-label={text.headerName}
              placeholder={text.headerName}
              required={header.value !== ""}
              value={header.name}
              onChange={({ target }) => edit(index, { ...header, name: target.value })}
            />
            <input
              {...VERBATIM}
              className="input"
              type="password"
              aria-label={text.headerValue}
              placeholder={isKept ? text.headerSaved : header.savedAs ? text.headerAgain : text.headerValue}
              required={!isKept && header.name !== ""}
              value={header.value}
              onChange={({ target }) => edit(index, { ...header, value: target.value })}
            />
            <IconButton
              icon={X}
              label={text.removeHeader}
              onClick={() => change({ headers: headers.toSpliced(index, 1) })}
            />
          </div>
        );
      })}
      <button type="button" className="chip" onClick={() => change({ headers: [...headers, { name: "", value: "" }] })}>
        <Plus />
        {text.addHeader}
      </button>
    </fieldset>
  );
}

export function MoreSettings({ draft, change }: DraftProps): ReactNode {
  const hasServer = draft.provider !== "builtin";
  const [isOpen, setOpen] = useState(!hasServer);
  const numbers = (...names: NumberName[]): ReactNode =>
    names.map((name) => (
      <Field key={name} label={text.numbers[name]}>
        {(control) => (
          <input
            {...control}
            {...LIMITS[name]}
            type="number"
            value={draft[name]}
            onChange={({ target }) => change({ [name]: target.value })}
          />
        )}
      </Field>
    ));
  return (
    // A browser cannot point at a wrong value that is folded away.
    <details
      className="profile-more"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
      onInvalidCapture={(event) => {
        event.currentTarget.open = true;
      }}
    >
      <summary>
        {text.more}
        <ChevronRight className="chevron" />
      </summary>
      <div className="profile-grid">
        <Field label={text.name}>
          {(control) => (
            <input
              {...control}
              maxLength={100}
              placeholder={draft.model}
              value={draft.name}
              onChange={({ target }) => change({ name: target.value })}
            />
          )}
        </Field>
        {hasServer && (
          <>
            <Choice<Api | undefined>
              label={text.api}
              value={draft.api}
              options={[
                [undefined, text.automatic],
                ...PRESETS[draft.provider].apis.map((api) => [api, apis[api]] as const),
              ]}
              onChoose={(api) => change({ api, isApiChosen: api !== undefined })}
            />
            <Choice
              label={text.images}
              value={draft.supportsImages}
              options={[
                [undefined, text.automatic],
                [true, text.yes],
                [false, text.no],
              ]}
              onChoose={(supportsImages) => change({ supportsImages })}
            />
          </>
        )}
        <Choice
          label={text.tools}
          value={draft.supportsTools}
          options={[
            [undefined, text.default],
            [true, text.native],
            [false, text.prompted],
          ]}
          onChoose={(supportsTools) => change({ supportsTools })}
        />
        <Choice<Effort | undefined>
          label={text.effort}
          value={draft.effort}
          options={[[undefined, text.default], ...EFFORTS.map((effort) => [effort, efforts[effort]] as const)]}
          onChoose={(effort) => change({ effort })}
        />
        {numbers("contextWindow")}
      </div>
      <div className="profile-grid four">{numbers("maxOutputTokens", "temperature", "topP", "topK")}</div>
      {hasServer && (
        <>
          <fieldset className="profile-grid four">
            <legend>{text.prices}</legend>
            {numbers("input", "output", "cachedInput", "cacheWrite")}
          </fieldset>
          <Headers draft={draft} change={change} />
        </>
      )}
    </details>
  );
}
