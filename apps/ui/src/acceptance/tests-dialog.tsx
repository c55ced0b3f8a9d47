import "./acceptance.css";
import { type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Literal } from "../controls/literal.tsx";
import { Source } from "../diff/source.tsx";
import { Pending } from "../requests/pending.tsx";
import { useCall } from "../requests/use-call.ts";
import { useRequest } from "../requests/use-request.ts";
import { useApp, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

const text = strings.acceptance.tests;

export function TestsDialog({ turnId, onClose }: { turnId: string; onClose(): void }): ReactNode {
  const { client } = useSession();
  const chatId = useApp((state) => state.openId);
  const [kept, setKept] = useState<readonly string[]>([]);
  const fetched = useCall("acceptance.tests", { chatId, turnId });
  const { isBusy, error, run } = useRequest();
  const tests = fetched.value?.tests;
  const keepable = tests?.filter(({ path, exists }) => !exists && !kept.includes(path)).map(({ path }) => path) ?? [];
  const keep = (paths: string[]): Promise<void> =>
    run(async () => setKept([...kept, ...(await client.call("acceptance.keep", { chatId, turnId, paths })).kept]));

  return (
    <Dialog title={text.title} onClose={onClose}>
      <p className="dialog-help">{text.help}</p>
      <div className="acceptance-tests">
        {!tests && <Pending text={text.loading} error={fetched.error} />}
        {tests?.map(({ path, text: source }) => (
          <section key={path} aria-label={path}>
            <header>
              <code>
                <Literal text={path} />
              </code>
              {keepable.includes(path) ? (
                <button type="button" className="button small" disabled={isBusy} onClick={() => keep([path])}>
                  {text.keep}
                </button>
              ) : (
                <span className="tag" data-tone={kept.includes(path) ? "accent" : undefined}>
                  {kept.includes(path) ? text.kept : text.exists}
                </span>
              )}
            </header>
            <Source path={path} text={source} />
          </section>
        ))}
      </div>
      {error && <Callout tone="error" text={error} />}
      {keepable.length > 1 && (
        <div className="actions">
          <button type="button" className="button primary" disabled={isBusy} onClick={() => keep(keepable)}>
            {text.keepAll}
          </button>
        </div>
      )}
    </Dialog>
  );
}
