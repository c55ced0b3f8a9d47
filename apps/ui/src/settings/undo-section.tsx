import type { ReactNode } from "react";
import { sizeOf } from "../amounts.ts";
import { Pending } from "../requests/pending.tsx";
import { useCall } from "../requests/use-call.ts";
import { strings } from "../strings.ts";

const text = strings.undoSettings;

export function UndoSection(): ReactNode {
  const { value: storage, error } = useCall("undo.storage", {});

  if (!storage) return <Pending text={text.loading} error={error} />;
  return (
    <div className="settings-stack">
      <p>{text.help}</p>
      <section className="undo-disk">
        <h3>{text.disk}</h3>
        <p>{text.used(sizeOf(storage.usedBytes), sizeOf(storage.budgetBytes))}</p>
        <progress aria-label={text.disk} value={storage.usedBytes} max={storage.budgetBytes} />
        <small>{text.diskHelp}</small>
      </section>
    </div>
  );
}
