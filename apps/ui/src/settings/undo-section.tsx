import type { UndoStorage } from "@tiller/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

const text = strings.undoSettings;

export function UndoSection(): ReactNode {
  const { client } = useSession();
  const [storage, setStorage] = useState<UndoStorage | null>(null);
  const { error, run } = useRequest();
  useEffect(() => void run(() => client.call("undo.storage", {}).then(setStorage)), [client, run]);

  if (!storage) return <Callout tone={error ? "error" : "busy"} text={error || text.loading} />;
  return (
    <div className="settings-stack">
      <p>{text.help}</p>
      <section className="undo-disk">
        <h3>{text.disk}</h3>
        <p>{text.used(storage.usedBytes, storage.budgetBytes)}</p>
        <progress aria-label={text.disk} value={storage.usedBytes} max={storage.budgetBytes} />
        <small>{text.diskHelp}</small>
      </section>
    </div>
  );
}
