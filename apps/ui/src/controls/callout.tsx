import { CircleAlert, CircleCheck, CirclePause, Info } from "lucide-react";
import type { ReactNode } from "react";
import { Spinner } from "./spinner.tsx";

const ICONS = { info: Info, good: CircleCheck, paused: CirclePause, error: CircleAlert, busy: Spinner };

interface Props {
  tone: keyof typeof ICONS;
  text: ReactNode;
  /** Buttons for what to do next. */
  children?: ReactNode;
}

export function Callout({ tone, text, children }: Props): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className="callout" data-tone={tone} role={tone === "error" ? "alert" : "status"}>
      <Icon />
      <p>{text}</p>
      {children}
    </div>
  );
}
