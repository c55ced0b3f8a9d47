import "./keys.css";
import { type ReactNode, useState } from "react";
import { Dialog } from "../controls/dialog.tsx";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { PassphraseForm } from "./passphrase-form.tsx";

const text = strings.settings.keys;

export function UnlockDialog({ onClose }: { onClose(isOpen: boolean): void }): ReactNode {
  const { client } = useSession();
  const [isLost, setLost] = useState(false);
  return (
    <Dialog title={isLost ? text.forgetTitle : text.unlockTitle} onClose={() => onClose(false)}>
      <p className="dialog-help">{isLost ? text.forgetHelp : text.unlockHelp}</p>
      {isLost ? (
        <PassphraseForm
          key="forget"
          fields={[]}
          submitLabel={text.forget}
          request={() => client.call("keys.forget", {})}
          onClose={(isDone) => (isDone ? onClose(true) : setLost(false))}
        />
      ) : (
        <PassphraseForm
          fields={["current"]}
          submitLabel={text.unlock}
          request={({ current }) => client.call("keys.unlock", { passphrase: current })}
          onClose={onClose}
          aside={
            <button type="button" className="chip keys-aside" onClick={() => setLost(true)}>
              {text.lost}
            </button>
          }
        />
      )}
    </Dialog>
  );
}
