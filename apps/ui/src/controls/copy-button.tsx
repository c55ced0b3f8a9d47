import { Check, Copy, type LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { strings } from "../strings.ts";
import { IconButton } from "./icon-button.tsx";

interface Props {
  text(): string;
  label?: string;
  icon?: LucideIcon;
}

export function CopyButton({ text, label = strings.common.copy, icon = Copy }: Props): ReactNode {
  const [copied, setCopied] = useState(false);
  return (
    <IconButton
      className="copy"
      icon={copied ? Check : icon}
      label={copied ? strings.common.copied : label}
      onClick={() => navigator.clipboard.writeText(text()).then(() => setCopied(true))}
      onBlur={() => setCopied(false)}
      onPointerLeave={() => setCopied(false)}
    />
  );
}
