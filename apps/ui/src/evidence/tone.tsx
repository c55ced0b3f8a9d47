import { CircleCheck, CircleMinus, CircleX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Spinner } from "../controls/spinner.tsx";

const ICONS = { passed: CircleCheck, failed: CircleX, doubtful: TriangleAlert, neutral: CircleMinus, busy: Spinner };

export type Tone = keyof typeof ICONS;

/** Each tone has a shape of its own as well as a colour. */
export function ToneIcon({ tone, label }: { tone: Tone; label: string }): ReactNode {
  const Icon = ICONS[tone];
  return (
    <span className="tone" data-tone={tone} role="img" aria-label={label} title={label}>
      <Icon />
    </span>
  );
}
