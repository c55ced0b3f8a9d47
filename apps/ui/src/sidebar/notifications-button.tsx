import { Bell, BellOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../controls/icon-button.tsx";
import { explain } from "../session/between-turns.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { useLibrary, useLibraryState } from "./context.ts";

/** A browser asks for its permission only after a click. */
export function NotificationsButton(): ReactNode {
  const [session, { store }] = [useSession(), useLibrary()];
  const [permission, setPermission] = useState(globalThis.Notification?.permission);
  const isOn = useLibraryState((state) => !state.isMuted) && permission === "granted";
  const text = strings.library.notifications;

  async function toggle(): Promise<void> {
    store.setState({ isMuted: isOn });
    if (isOn) return;
    const answer = await Notification.requestPermission();
    setPermission(answer);
    if (answer === "denied") explain(session, text.blocked);
  }

  return (
    permission && <IconButton icon={isOn ? Bell : BellOff} label={text.label} aria-pressed={isOn} onClick={toggle} />
  );
}
