import { type ReactNode, useEffect, useRef } from "react";
import { isDialogOpen } from "../controls/focus.ts";
import { isComposing } from "../controls/keyboard.ts";
import { strings } from "../strings.ts";

/** Lays the chat list over a window that is too narrow for both. */
export function FloatingSidebar({ onClose, children }: { onClose(): void; children: ReactNode }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!element.current?.contains(document.activeElement)) element.current?.querySelector("button")?.focus();
  }, []);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== "Escape" || event.defaultPrevented || isComposing(event) || isDialogOpen()) return;
      // Or it would also stop the turn.
      event.preventDefault();
      onClose();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [onClose]);
  return (
    <>
      <div ref={element} className="floating-sidebar">
        {children}
      </div>
      <button type="button" className="scrim" aria-label={strings.common.close} onClick={onClose} />
    </>
  );
}
