import type { Place } from "@tiller/protocol";
import { createContext, type ReactNode, use } from "react";
import { Literal } from "../controls/literal.tsx";
import { strings } from "../strings.ts";
import { FileLink } from "../viewer/file-link.tsx";
import { WarningTags } from "./warning-tags.tsx";

export const OpensFilesContext = createContext(false);

/** A path, and whatever makes it more than an ordinary file of the workspace. */
export function PlaceName({ place: { path, zone, secret, sensitive } }: { place: Place }): ReactNode {
  const text = strings.effects;
  const marks = [zone === "outside" && text.outside, secret && text.secret, sensitive && text.sensitive[sensitive]];
  const name = <Literal text={path} />;
  const opens = use(OpensFilesContext) && zone === "workspace";
  return (
    <>
      {opens ? <FileLink path={path}>{name}</FileLink> : name}
      <WarningTags marks={marks} />
    </>
  );
}
