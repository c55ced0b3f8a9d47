import "./commit.css";
import { type CommitDraft, type CommitResult, messageOf } from "@tiller/protocol";
import { type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Pending } from "../requests/pending.tsx";
import { useFetched } from "../requests/use-fetched.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { CommitFiles } from "./commit-files.tsx";

type Draft = Extract<CommitDraft, { available: true }>;

/** Hooks can take minutes. Closed meanwhile, the dialog is `away`, and comes back with the result. */
export type CommitView = "closed" | "open" | "away";

interface FormProps {
  chatId: string;
  view: CommitView;
  onView(view: CommitView): void;
}

const text = strings.commit;

function GitOutput({ output }: { output: string }): ReactNode {
  return (
    output.trim() && (
      <figure className="commit-output" aria-label={text.output}>
        <pre>{output.trim()}</pre>
      </figure>
    )
  );
}

function CommitForm({ chatId, draft, view, onView }: FormProps & { draft: Draft }): ReactNode {
  const { client, drafts } = useSession();
  // An edited message is saved as a draft, so it is still there after the user has gone to mend a hook's complaint.
  const key = `commit:${chatId}`;
  const [message, setMessage] = useState(drafts.get(key) || draft.message);
  const [chosen, setChosen] = useState<ReadonlySet<string>>(() => {
    const kept = draft.files.filter((file) => file.kept);
    return new Set((kept.length > 0 ? kept : draft.files).map(({ path }) => path));
  });
  const [isNewBranch, setNewBranch] = useState(false);
  const [branch, setBranch] = useState(draft.suggestedBranch);
  const [state, setState] = useState<CommitResult | "running" | { error: string } | null>(null);
  const isRunning = state === "running";
  const result = state && !isRunning && "committed" in state ? state : undefined;

  async function submit(): Promise<void> {
    setState("running");
    try {
      const params = { paths: [...chosen], message, branch: isNewBranch ? branch : undefined };
      const answer = await client.call("commit.create", { chatId, ...params });
      if (answer.committed) drafts.set(key, "");
      setState(answer);
    } catch (error) {
      setState({ error: messageOf(error) });
    }
    onView("open");
  }

  if (view === "away") return null;
  const close = (): void => onView(isRunning ? "away" : "closed");
  if (result?.committed)
    return (
      <Dialog title={text.title} onClose={close}>
        <p role="status">{text.done(result.hash, result.branch)}</p>
        <GitOutput output={result.output} />
        <div className="actions">
          <button type="button" className="button primary" onClick={close}>
            {text.finish}
          </button>
        </div>
      </Dialog>
    );
  return (
    <Dialog title={text.title} onClose={close}>
      <fieldset className="commit-fields" disabled={isRunning}>
        <textarea
          className="input"
          aria-label={text.message}
          value={message}
          onChange={({ target }) => {
            setMessage(target.value);
            drafts.set(key, target.value);
          }}
        />
        <CommitFiles files={draft.files} chosen={chosen} onChange={setChosen} />
        <div className="commit-branch">
          <label className="checkbox">
            <input type="checkbox" checked={isNewBranch} onChange={({ target }) => setNewBranch(target.checked)} />
            {text.newBranch}
          </label>
          {isNewBranch && (
            <input
              className="input"
              aria-label={text.branch}
              value={branch}
              onChange={({ target }) => setBranch(target.value)}
            />
          )}
        </div>
      </fieldset>
      {isRunning && <Callout tone="busy" text={text.running} />}
      {state && !isRunning && <Callout tone="error" text={"error" in state ? state.error : text.failed} />}
      {result && <GitOutput output={result.output} />}
      <div className="commit-foot">
        <small>{text.help(isNewBranch ? branch : draft.branch)}</small>
        <button
          type="button"
          className="button primary"
          disabled={isRunning || chosen.size === 0 || !message.trim() || (isNewBranch && !branch.trim())}
          onClick={submit}
        >
          {text.submit}
        </button>
      </div>
    </Dialog>
  );
}

export function CommitDialog({ load, ...form }: FormProps & { load(): Promise<CommitDraft> }): ReactNode {
  const { value: draft, error } = useFetched(load);
  if (draft?.available && draft.files.length > 0) return <CommitForm {...form} draft={draft} />;
  return (
    <Dialog title={text.title} onClose={() => form.onView("closed")}>
      {draft ? (
        <Callout tone="info" text={draft.available ? text.nothing : draft.reason} />
      ) : (
        <Pending text={text.loading} error={error} />
      )}
    </Dialog>
  );
}
