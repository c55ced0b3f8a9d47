import type { McpServerInfo } from "@tiller/protocol";
import { type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { Choice, Field, VERBATIM } from "../controls/fields.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { draftOf, fieldsOf, problemsOf, type ServerDraft, type TextField, withCommandSplit } from "./server-draft.ts";
import { useServerTest } from "./use-server-test.tsx";

const text = strings.mcp.form;
const TRANSPORTS = (["stdio", "http", "sse"] as const).map((value) => [value, text.transports[value]] as const);

export function ServerForm({ saved, onClose }: { saved?: McpServerInfo; onClose(): void }): ReactNode {
  const { client } = useSession();
  const { isBusy, error, run } = useRequest();
  const test = useServerTest();
  const [draft, setDraft] = useState(() => draftOf(saved));
  const [showsProblems, setShowsProblems] = useState(false);
  const problems = problemsOf(draft, saved);
  const name = draft.name.trim();

  function change(part: Partial<ServerDraft>): void {
    setDraft({ ...draft, ...part });
    test.forget();
  }

  function submit(action: "test" | "save"): void {
    setShowsProblems(true);
    if (Object.values(problems).some(Boolean)) return;
    const fields = fieldsOf(withCommandSplit(draft), saved);
    if (action === "test") void test.start({ name: saved?.name ?? name, fields });
    else void run(() => client.call("mcp.save", { name, fields, replaces: saved?.name }).then(onClose));
  }

  function field(key: TextField, { help = "", placeholder = "", hasLines = false } = {}): ReactNode {
    const Control = hasLines ? "textarea" : "input";
    return (
      <Field key={key} label={text[key]} help={help} problem={showsProblems ? problems[key] : undefined}>
        {(control) => (
          <Control
            {...control}
            {...VERBATIM}
            autoFocus={key === "name"}
            placeholder={placeholder}
            value={draft[key]}
            onChange={({ target }) => change({ [key]: target.value })}
            onBlur={key === "command" ? () => setDraft(withCommandSplit) : undefined}
          />
        )}
      </Field>
    );
  }

  const isLocal = draft.transport === "stdio";
  return (
    <div className="profile-editor">
      <h3 className="ellipsis">{saved ? text.edit(saved.name) : strings.mcp.add}</h3>
      <form
        className="profile-form server-form"
        onSubmit={(event) => {
          event.preventDefault();
          submit("save");
        }}
      >
        <div className="server-pair">
          {field("name")}
          <Choice
            label={text.transport}
            value={draft.transport}
            options={TRANSPORTS}
            onChoose={(transport) => change({ transport })}
          />
        </div>
        {isLocal && field("command", { help: text.commandHelp, placeholder: "npx" })}
        {isLocal && field("args", { help: text.argsHelp, hasLines: true })}
        {isLocal && field("env", { help: text.envHelp, hasLines: true })}
        {!isLocal && field("url", { placeholder: "https://example.com/mcp" })}
        {!isLocal && field("headers", { help: text.headersHelp, hasLines: true })}
        <div className="server-pair">
          {isLocal && field("cwd", { placeholder: text.optional })}
          {field("timeout", { placeholder: text.optional })}
        </div>
        <footer>
          {test.report}
          {error && <Callout tone="error" text={error} />}
          <div className="actions">
            <button type="button" className="button" disabled={test.isRunning} onClick={() => submit("test")}>
              {strings.mcp.test}
            </button>
            <button type="button" className="button" onClick={onClose}>
              {strings.common.cancel}
            </button>
            <button type="submit" className="button primary" disabled={isBusy}>
              {text.save}
            </button>
          </div>
        </footer>
      </form>
    </div>
  );
}
