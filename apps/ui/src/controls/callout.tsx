import { CircleAlert, CircleCheck, CirclePause, Info } from "lucide-react";
import type { ReactNode } from "react";
import { translated } from "../retold/translated.ts";
import { Spinner } from "./spinner.tsx";

const ICONS = { info: Info, good: CircleCheck, paused: CirclePause, error: CircleAlert, busy: Spinner };

interface Props {
  tone: keyof typeof ICONS;
  /** Plain text may be the runtime's, and is then translated. */
  text: ReactNode;
  /** Buttons for what to do next. */
  children?: ReactNode;
}

export function Callout({ tone, text, children }: Props): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className="callout" data-tone={tone} role={tone === "error" ? "alert" : "status"}>
      <Icon />
      <p>{typeof text === "string" ? translated(text) : text}</p>
      {children}
    </div>
  );
}
