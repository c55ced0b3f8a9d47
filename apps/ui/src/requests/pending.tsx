import type { ReactNode } from "react";
import { Callout } from "../controls/callout.tsx";

/** Stands in for what has not been fetched: `text` while it is on its way, or why it did not come. */
export function Pending({ text, error }: { text: string; error: string | undefined }): ReactNode {
  return <Callout tone={error ? "error" : "busy"} text={error || text} />;
}
