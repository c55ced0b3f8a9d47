import type { Call } from "@tiller/client";
import type { ReactNode } from "react";
import { webAddress } from "../effects/address.tsx";
import { strings } from "../strings.ts";
import { useFold } from "../transcript/fold.tsx";

const SHOWN_AT_FIRST = 4;

/** The page chooses its own title, so the host always stands beside it. */
export function Sources({ id, calls }: { id: string; calls: readonly Call[] }): ReactNode {
  const fold = useFold(`sources:${id}`);
  const byAddress = new Map<string, { title: string; host: string }>();
  for (const { title, url } of calls.flatMap(({ sources = [] }) => sources)) {
    const address = webAddress(url);
    if (address) byAddress.set(address.href, { title: title === url ? "" : title, host: address.host });
  }
  if (byAddress.size === 0) return null;
  const shown = [...byAddress].slice(0, fold.isOpen ? undefined : SHOWN_AT_FIRST);
  return (
    <ul className="sources" aria-label={strings.activity.sources}>
      {shown.map(([href, { title, host }]) => (
        <li key={href}>
          <a href={href} title={href} target="_blank" rel="noopener noreferrer">
            {title && <bdi className="ellipsis">{title}</bdi>}
            <small>{host}</small>
          </a>
        </li>
      ))}
      {shown.length < byAddress.size && (
        <li>
          <button type="button" onClick={fold.toggle}>
            {strings.activity.moreSources(byAddress.size - shown.length)}
          </button>
        </li>
      )}
    </ul>
  );
}
