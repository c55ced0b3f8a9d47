import "./trust.css";
import type { CodeFile } from "@tiller/protocol";
import { type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { Literal } from "../controls/literal.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

const text = strings.codeTrust;

interface Props {
  workspace: string;
  file: CodeFile;
  /** How many others wait. */
  more?: number;
  onChanged(): void;
  onLater?(): void;
}

/** It can be trusted only while its text is on show. Key it by `sha256`, so that new text has to be opened again. */
export function WaitingFile({ workspace, file, more = 0, onChanged, onLater }: Props): ReactNode {
  const { client } = useSession();
  const { isBusy, error, run } = useRequest();
  const [isOpen, setOpen] = useState(false);
  const { path, sha256, state } = file;
  const trust = (): Promise<void> =>
    run(() => client.call("codeTrust.set", { workspace, path, sha256 }).finally(onChanged));
  return (
    <section className="waiting-file" aria-label={text.label}>
      <Callout tone="info" text={<Literal text={text.waiting(path, more, state === "changed")} />}>
        {onLater && (
          <button type="button" className="chip bare" onClick={onLater}>
            {text.later}
          </button>
        )}
        <button type="button" className="button small" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? text.hide : text.review}
        </button>
      </Callout>
      {isOpen && (
        <>
          <pre>
            <Literal text={file.text.replaceAll("\r\n", "\n")} />
          </pre>
          <footer>
            <small role={error ? "alert" : undefined}>{error || text.help}</small>
            {/* It appears where Review was, so the second half of a double click must not count. */}
            <button
              type="button"
              className="button primary"
              disabled={isBusy}
              onClick={({ detail }) => detail < 2 && trust()}
            >
              {text.trust}
            </button>
          </footer>
        </>
      )}
    </section>
  );
}
