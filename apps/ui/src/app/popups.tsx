import type { ReactNode } from "react";
import { ShortcutsDialog } from "../actions/shortcuts-dialog.tsx";
import { InfoDialog } from "../info/info-dialog.tsx";
import { Palette } from "../palette/palette.tsx";
import { useFrame, useLayout } from "./frame.ts";

// Not loaded at first use: what is typed straight after the palette's key must not land in the message.
const POPUPS = { palette: Palette, info: InfoDialog, shortcuts: ShortcutsDialog };

export function Popups(): ReactNode {
  const { layout } = useFrame();
  const name = useLayout((state) => state.popup);
  if (!name) return null;
  const Popup = POPUPS[name];
  return <Popup onClose={() => layout.store.getState().popup === name && layout.showPopup(null)} />;
}
