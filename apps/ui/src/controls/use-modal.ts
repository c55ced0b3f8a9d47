import { type RefObject, useLayoutEffect, useRef } from "react";

/** Shows a dialog element while it is mounted, and gives the focus back however it goes. */
export function useModal(): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return dialog;
}
