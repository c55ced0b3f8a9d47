import { ListTree } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../controls/icon-button.tsx";
import { useReading } from "../reading/context.ts";
import { strings } from "../strings.ts";

export function InspectButton({ turnId }: { turnId: string }): ReactNode {
  const { inspect } = useReading();
  return (
    <IconButton
      className="rewind-button"
      icon={ListTree}
      label={strings.reading.inspector.open}
      onClick={() => inspect(turnId)}
    />
  );
}
