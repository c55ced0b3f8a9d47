import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { LockedBanner } from "../keys/locked-banner.tsx";
import { useApp } from "../session/context.ts";
import { strings } from "../strings.ts";

/** For the command line, which has no banner with an Unlock button. */
const ABOUT_THE_LOCK = /^The saved setting \w+ is not used until your keys are unlocked\.$/;

export function Banners(): ReactNode {
  const { status, message } = useApp((state) => state.link);
  const notices = useApp((state) => state.info?.notices);
  const [dismissed, setDismissed] = useState<string[]>([]);
  return (
    <div className="banners column">
      {(status === "reconnecting" || status === "restarting") && <Callout tone="busy" text={strings.app[status]} />}
      {status === "failed" && <Callout tone="error" text={message ?? strings.app.failed} />}
      <LockedBanner />
      {notices
        ?.filter((notice) => !dismissed.includes(notice) && !ABOUT_THE_LOCK.test(notice))
        .map((notice) => (
          <Callout key={notice} tone="info" text={notice}>
            <IconButton icon={X} label={strings.common.dismiss} onClick={() => setDismissed([...dismissed, notice])} />
          </Callout>
        ))}
    </div>
  );
}
