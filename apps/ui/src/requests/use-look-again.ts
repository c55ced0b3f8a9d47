import { useEffect, useState } from "react";
import { useApp } from "../session/context.ts";

/** Changes when files may have been edited elsewhere: the window has the focus again, or the settings have closed. */
export function useLookAgain(): string {
  const [returns, setReturns] = useState(0);
  const around = useApp((state) => `${state.settings === null} ${state.link.status}`);
  useEffect(() => {
    const onFocus = (): void => setReturns((last) => last + 1);
    window.addEventListener("focus", onFocus);
    return () => window.removeEventListener("focus", onFocus);
  }, []);
  return `${returns} ${around}`;
}
