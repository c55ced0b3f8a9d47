import "../models/models.css";
import type { McpPrompt } from "@tiller/protocol";
import { type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Field } from "../controls/fields.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { insertPrompt } from "./insert-prompt.ts";

export interface PromptRequest {
  prompt: McpPrompt;
  /** What was typed after the command. */
  first: string;
}

export function PromptDialog({
  chatId,
  prompt,
  first,
  onClose,
}: PromptRequest & { chatId: string; onClose(): void }): ReactNode {
  const session = useSession();
  const { isBusy, error, run } = useRequest();
  const [entries, setEntries] = useState(() => prompt.arguments.map((_, index) => (index === 0 ? first : "")));
  const isComplete = prompt.arguments.every(({ required }, index) => !required || entries[index]);

  async function insert(): Promise<void> {
    const values = prompt.arguments.map(({ name }, index) => [name, entries[index]]).filter(([, value]) => value);
    await insertPrompt(session, chatId, prompt, Object.fromEntries(values));
    onClose();
  }

  return (
    <Dialog title={`${prompt.server}: ${prompt.name}`} onClose={onClose}>
      {prompt.description && <p className="dialog-help">{prompt.description}</p>}
      <form
        className="profile-form"
        onSubmit={(event) => {
          event.preventDefault();
          void run(insert);
        }}
      >
        {prompt.arguments.map(({ name, description, required }, index) => (
          <Field key={name} label={required ? name : strings.elicitation.optional(name)} help={description}>
            {(control) => (
              <input
                {...control}
                dir="auto"
                value={entries[index]}
                onChange={({ target }) => setEntries(entries.with(index, target.value))}
              />
            )}
          </Field>
        ))}
        {error && <Callout tone="error" text={error} />}
        <div className="actions">
          <button type="button" className="button" onClick={onClose}>
            {strings.common.cancel}
          </button>
          <button type="submit" className="button primary" disabled={isBusy || !isComplete}>
            {strings.mcp.prompt[isBusy ? "loading" : "insert"]}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
