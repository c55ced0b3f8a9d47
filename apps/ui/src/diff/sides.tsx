import "./diff.css";
import type { DiffSide, FileDiff } from "@tiller/protocol";
import { type ReactNode, useState } from "react";
import { sizeOf } from "../amounts.ts";
import { dataUrl } from "../controls/data-url.ts";
import { Literal } from "../controls/literal.tsx";
import { strings } from "../strings.ts";

const text = strings.diff;

function Picture({ source, name }: { source: string; name: string }): ReactNode {
  const [broken, setBroken] = useState("");
  return broken === source ? text.brokenImage : <img src={source} alt={name} onError={() => setBroken(source)} />;
}

function content(side: DiffSide, when: "before" | "after"): ReactNode {
  switch (side.kind) {
    case "image":
      return <Picture source={dataUrl(side)} name={text[when]} />;
    case "link":
      return <Literal text={`${text.link} ${side.target}`} />;
    case "text":
      return text.text(side.text.length);
    case "absent":
      return when === "after" ? text.side.gone : text.side.absent;
    case "folder":
    case "other":
      return text.side[side.kind];
    default:
      return text.sized[side.kind](sizeOf(side.size));
  }
}

/** Before and after, for whatever has no lines to compare. */
export function Sides({ diff }: { diff: FileDiff }): ReactNode {
  return (
    <div className="sides">
      {(["before", "after"] as const).map((when) => (
        <figure key={when}>
          <figcaption>{text[when]}</figcaption>
          <div>{content(diff[when], when)}</div>
        </figure>
      ))}
    </div>
  );
}
