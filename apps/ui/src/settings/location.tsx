import type { ReactNode } from "react";
import { CopyButton } from "../controls/copy-button.tsx";
import { shortPath } from "../folders/paths.ts";
import { useInfo } from "../session/context.ts";

/** Where a file lives or should go. */
export function Location({ label, path }: { label: string; path: string }): ReactNode {
  const info = useInfo();
  return (
    <p className="location">
      <small>
        {label} <code>{shortPath(path, info)}</code>
      </small>
      <CopyButton text={() => path} />
    </p>
  );
}
