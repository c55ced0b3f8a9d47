import "./extensions.css";
import type { ExtensionInfo } from "@tiller/protocol";
import { type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { Pending } from "../requests/pending.tsx";
import { useCall } from "../requests/use-call.ts";
import { useLookAgain } from "../requests/use-look-again.ts";
import { useRequest } from "../requests/use-request.ts";
import { useApp, useSession } from "../session/context.ts";
import { selectWorkspace } from "../session/state.ts";
import { Location } from "../settings/location.tsx";
import { strings } from "../strings.ts";
import { WaitingFile } from "../trust/waiting-file.tsx";
import { ExtensionCard } from "./extension-card.tsx";

const text = strings.extensions;

export function ExtensionsSection(): ReactNode {
  const { client } = useSession();
  const workspace = useApp(selectWorkspace) ?? undefined;
  const [changes, setChanges] = useState(0);
  const reload = useRequest();
  const { value, error } = useCall("extensions.list", { workspace }, `${useLookAgain()} ${changes}`);
  if (!value) return <Pending text={text.loading} error={error} />;

  const onChanged = (): void => setChanges((last) => last + 1);
  const { user = [], workspace: ofFolder } = Object.groupBy(value.extensions, ({ scope }) => scope);
  function show(extension: ExtensionInfo): ReactNode {
    const { id, waiting } = extension;
    if (waiting && workspace)
      return <WaitingFile key={id + waiting.sha256} workspace={workspace} file={waiting} onChanged={onChanged} />;
    return <ExtensionCard key={id} extension={extension} workspace={workspace} onChanged={onChanged} />;
  }
  return (
    <div className="settings-stack">
      <p>{text.help}</p>
      {reload.error && <Callout tone="error" text={reload.error} />}
      <section className="extensions">
        <header>
          <h3>{text.yours}</h3>
          <button
            type="button"
            className="button small"
            disabled={reload.isBusy}
            onClick={() => reload.run(() => client.call("extensions.reload", { workspace }).then(onChanged))}
          >
            {text.reload}
          </button>
        </header>
        {user.length ? user.map(show) : <small>{text.none}</small>}
        <Location label={text.folder} path={value.folder} />
      </section>
      {ofFolder && (
        <section className="extensions">
          <h3>{text.ofFolder}</h3>
          {ofFolder.map(show)}
        </section>
      )}
    </div>
  );
}
