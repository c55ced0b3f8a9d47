import { FoldVertical } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";
import { compactOpenChat } from "../compaction/compact.ts";
import { useApp, useSession } from "../session/context.ts";
import { selectOpenChat } from "../session/state.ts";
import { strings } from "../strings.ts";

export function ContextMeter({ used, size }: { used: number; size: number | undefined }): ReactNode {
  const session = useSession();
  const isIdle = useApp((state) => selectOpenChat(state)?.status === "idle");
  const { usage, compaction } = strings;
  return (
    // A modal menu would add a style element, which the CSP forbids.
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="context-meter">
        {size && (
          <svg viewBox="0 0 12 12" aria-hidden="true">
            <circle cx="6" cy="6" r="4.5" />
            <circle cx="6" cy="6" r="4.5" pathLength={size} strokeDasharray={`${used} ${size}`} />
          </svg>
        )}
        {size ? usage.context(used, size) : usage.contextSize(used)}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu context-menu" side="top" sideOffset={4} collisionPadding={8}>
          <DropdownMenu.Label className="context-detail">{usage.contextDetail(used, size)}</DropdownMenu.Label>
          <DropdownMenu.Separator className="menu-separator" />
          <DropdownMenu.Item className="menu-item" disabled={!isIdle} onSelect={() => compactOpenChat(session)}>
            <FoldVertical />
            <span className="menu-text">
              {compaction.action}
              <small>{isIdle ? compaction.actionHelp : compaction.busy}</small>
            </span>
          </DropdownMenu.Item>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
