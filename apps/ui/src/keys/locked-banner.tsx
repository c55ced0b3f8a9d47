import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { useApp, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

export function LockedBanner(): ReactNode {
  const { keys } = useSession();
  const isLocked = useApp((state) => state.keys.passphrase === "locked" && state.keys.saved > 0);
  const [isDismissed, setDismissed] = useState(false);
  if (!isLocked || isDismissed) return null;
  return (
    <Callout tone="info" text={strings.settings.keys.locked}>
      <button type="button" className="button small" onClick={() => void keys.askToUnlock()}>
        {strings.settings.keys.unlock}
      </button>
      <IconButton icon={X} label={strings.common.dismiss} onClick={() => setDismissed(true)} />
    </Callout>
  );
}
