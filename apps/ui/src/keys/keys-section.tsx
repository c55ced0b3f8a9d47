import "./keys.css";
import { type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Pending } from "../requests/pending.tsx";
import { useCall } from "../requests/use-call.ts";
import { useRequest } from "../requests/use-request.ts";
import { useApp, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { PassphraseForm, type Typed } from "./passphrase-form.tsx";

const text = strings.settings.keys;

const FIELDS = { set: ["next", "again"], change: ["current", "next", "again"], remove: ["current"] } as const;
type Action = keyof typeof FIELDS;

interface DialogProps {
  action: Action;
  unreadable: number;
  onClose(): void;
}

function PassphraseDialog({ action, unreadable, onClose }: DialogProps): ReactNode {
  const { client } = useSession();
  const { title, help } = text.actions[action];
  const request = ({ current, next }: Typed): Promise<unknown> =>
    action === "remove"
      ? client.call("keys.removePassphrase", { current })
      : client.call("keys.setPassphrase", { passphrase: next, current, discardUnreadable: unreadable > 0 });
  return (
    <Dialog title={title} onClose={onClose}>
      <p className="dialog-help">{help}</p>
      {unreadable > 0 && <Callout tone="error" text={text.discards(unreadable)} />}
      <PassphraseForm fields={FIELDS[action]} submitLabel={title} request={request} onClose={onClose} />
    </Dialog>
  );
}

export function KeysSection(): ReactNode {
  const { client, keys } = useSession();
  const passphrase = useApp((state) => state.keys.passphrase);
  const { value: found, error: whyNot } = useCall("keys.storage", {}, passphrase);
  const [action, setAction] = useState<Action>();
  const { error, run } = useRequest();

  if (!found) return <Pending text={text.loading} error={whyNot} />;
  const { storage, unreadable = 0 } = found;
  const isLocked = passphrase === "locked";
  const toggle = (): Promise<unknown> =>
    isLocked ? keys.askToUnlock() : keys.change(() => client.call("keys.lock", {}));
  const actions: Action[] = passphrase === "none" ? ["set"] : ["change", "remove"];
  return (
    <div className="settings-stack">
      <p>{text.help}</p>
      <Callout tone={storage === "file" ? "info" : "good"} text={text.storage[storage]} />
      {passphrase !== "none" && (
        <Callout tone="info" text={isLocked ? text.locked : text.unlocked}>
          <button type="button" className="button small" onClick={() => void run(toggle)}>
            {isLocked ? text.unlock : text.lock}
          </button>
        </Callout>
      )}
      {unreadable > 0 && <Callout tone="info" text={text.unreadable(unreadable)} />}
      {error && <Callout tone="error" text={error} />}
      <div className="actions keys-buttons">
        {actions.map((each, place) => (
          // The first button stays, and keeps the focus, as its action changes.
          <button key={place} type="button" className="button" onClick={() => setAction(each)}>
            {text.actions[each].title}
          </button>
        ))}
      </div>
      {action && <PassphraseDialog action={action} unreadable={unreadable} onClose={() => setAction(undefined)} />}
    </div>
  );
}
