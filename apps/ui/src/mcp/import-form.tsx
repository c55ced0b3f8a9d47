import { type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { Field, VERBATIM } from "../controls/fields.tsx";
import { offerFocus } from "../controls/focus.ts";
import { useRequest } from "../requests/use-request.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

const text = strings.mcp.form;
const EXAMPLE = JSON.stringify({ mcpServers: { docs: { url: "https://example.com/mcp" } } }, null, 2);

export function ImportForm({ onClose }: { onClose(): void }): ReactNode {
  const { client } = useSession();
  const { isBusy, error, run } = useRequest();
  const [json, setJson] = useState("");
  const [name, setName] = useState("");
  return (
    <div className="profile-editor">
      <h3>{strings.mcp.paste}</h3>
      <form
        className="profile-form server-form"
        onSubmit={(event) => {
          event.preventDefault();
          void run(() => client.call("mcp.import", { text: json, name: name.trim() || undefined }).then(onClose));
        }}
      >
        <Field label={text.json} help={text.jsonHelp}>
          {(control) => (
            <textarea
              {...control}
              {...VERBATIM}
              ref={offerFocus}
              placeholder={EXAMPLE}
              value={json}
              onChange={({ target }) => setJson(target.value)}
            />
          )}
        </Field>
        <Field label={text.name} help={text.nameHelp}>
          {(control) => (
            <input
              {...control}
              {...VERBATIM}
              placeholder={text.optional}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          )}
        </Field>
        <footer>
          {error && <Callout tone="error" text={error} />}
          <div className="actions">
            <span />
            <button type="button" className="button" onClick={onClose}>
              {strings.common.cancel}
            </button>
            <button type="submit" className="button primary" disabled={isBusy || !json.trim()}>
              {text.import}
            </button>
          </div>
        </footer>
      </form>
    </div>
  );
}
