import "./models.css";
import { type ConnectionProblem, PRESETS, PROVIDERS, type ProfileInfo } from "@tiller/protocol";
import { type ReactNode, useState } from "react";
import { FileChoice } from "../builtin/file-choice.tsx";
import { Callout } from "../controls/callout.tsx";
import { Choice, Field, VERBATIM } from "../controls/fields.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { belongsToFile, type Draft, draftOf, hasMoved, profileOf, withModel, withProvider } from "./draft.ts";
import { KeyField } from "./key-field.tsx";
import { ModelField } from "./model-field.tsx";
import { MoreSettings } from "./more-settings.tsx";
import { TestResult } from "./test-result.tsx";
import { useConnectionTest } from "./use-connection-test.ts";
import { useModelList } from "./use-model-list.ts";

const text = strings.models.form;

interface Props {
  saved?: ProfileInfo | undefined;
  submitLabel: string;
  /** Called after saving, and by Cancel, which is offered only with it. */
  onClose?(): void;
}

export function ProfileForm({ saved, submitLabel, onClose }: Props): ReactNode {
  const { client, models } = useSession();
  const [draft, setDraft] = useState(() => draftOf(saved));
  const change = (changed: Partial<Draft>): void => setDraft((current) => ({ ...current, ...changed }));
  const list = useModelList(draft, (listed) =>
    // What the user has left empty in a saved profile stays so.
    setDraft((current) => (current.model === saved?.model ? current : withModel(current, current.model, listed))),
  );
  const [test, runTest] = useConnectionTest({ draft, change });
  const { isBusy, error, run } = useRequest();

  // The repaired address waits until the user has left the field. A test finds the address for itself.
  const [isTypingAddress, setTypingAddress] = useState(false);
  const repaired = !test && draft.baseUrl !== draft.settledUrl && list.baseUrl;
  if (repaired && repaired !== draft.baseUrl && !isTypingAddress) change({ baseUrl: repaired });

  const problem = typeof test === "object" && "problem" in test ? test.problem : undefined;
  const problemWith = (...kinds: ConnectionProblem["kind"][]): string | undefined =>
    problem && kinds.includes(problem.kind) ? problem.message : undefined;

  const isBuiltin = draft.provider === "builtin";

  async function save(): Promise<void> {
    await client.call("profiles.save", profileOf({ ...draft, baseUrl: repaired || draft.baseUrl }));
    await models.refresh();
    onClose?.();
  }

  return (
    <form
      className="profile-form"
      onSubmit={(event) => {
        event.preventDefault();
        void run(save);
      }}
    >
      <div className="profile-place">
        <Choice
          label={text.provider}
          value={draft.provider}
          options={(belongsToFile(saved) ? [draft.provider] : PROVIDERS).map((provider) => [
            provider,
            PRESETS[provider].label,
          ])}
          onChoose={(provider) => setDraft(withProvider(draft, provider))}
        />
        {isBuiltin ? (
          <FileChoice draft={draft} change={change} problem={problemWith("model")} />
        ) : (
          <Field label={text.address} problem={problemWith("address", "network")}>
            {(control) => (
              <input
                {...control}
                {...VERBATIM}
                required
                placeholder={PRESETS[draft.provider].baseUrl || text.addressExample}
                value={draft.baseUrl}
                onChange={({ target }) => change({ baseUrl: target.value })}
                onFocus={() => setTypingAddress(true)}
                onBlur={() => setTypingAddress(false)}
              />
            )}
          </Field>
        )}
      </div>
      {!isBuiltin && (
        <>
          <KeyField draft={draft} change={change} problem={problemWith("key")} />
          {hasMoved(draft) && draft.headers.some(({ savedAs, value }) => savedAs && !value) && (
            <Callout tone="info" text={text.headersMoved} />
          )}
          <ModelField
            value={draft.model}
            list={list}
            problem={problemWith("model")}
            onChange={(model) => setDraft(withModel(draft, model, list.models))}
          />
        </>
      )}
      <MoreSettings draft={draft} change={change} />
      <footer>
        <TestResult test={test} draft={draft} change={change} />
        {error && <Callout tone="error" text={error} />}
        <div className="actions">
          <button
            type="button"
            className="button"
            disabled={test === "running" || !draft.baseUrl.trim() || !draft.model.trim()}
            onClick={runTest}
          >
            {strings.models.test.run}
          </button>
          {onClose && (
            <button type="button" className="button" onClick={onClose}>
              {strings.common.cancel}
            </button>
          )}
          <button type="submit" className="button primary" disabled={isBusy}>
            {submitLabel}
          </button>
        </div>
      </footer>
    </form>
  );
}
