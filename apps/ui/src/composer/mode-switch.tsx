import { MODES, type Mode } from "@tiller/protocol";
import { Eye, Hand, type LucideIcon, Pencil, Zap } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Menu, MenuChoice } from "../controls/menu.tsx";
import { useApp, useSession } from "../session/context.ts";
import { selectMode } from "../session/state.ts";
import { strings } from "../strings.ts";

const ICONS: Record<Mode, LucideIcon> = { "read-only": Eye, ask: Hand, edits: Pencil, auto: Zap };

export const ModeSwitch = memo(function ModeSwitch(): ReactNode {
  const { setMode } = useSession();
  const current = useApp(selectMode);
  const { name } = strings.composer.modes[current];
  return (
    <Menu icon={ICONS[current]} text={name} label={strings.composer.mode(name)} value={current} priority="high">
      {MODES.map((mode) => (
        <MenuChoice
          key={mode}
          value={mode}
          icon={ICONS[mode]}
          {...strings.composer.modes[mode]}
          onSelect={() => setMode(mode)}
        />
      ))}
    </Menu>
  );
});
