import type { Grant, Rule } from "@tiller/protocol";
import type { ReactNode } from "react";
import { Literal } from "../controls/literal.tsx";
import { spaced, strings } from "../strings.ts";

function Code({ text }: { text: string }): ReactNode {
  return (
    <code className="inline-code">
      <Literal text={text} />
    </code>
  );
}

/** What a rule covers, in words. The approval card and the settings say it alike. */
export function GrantPhrase({ grant, decision }: { grant: Grant; decision: Rule["decision"] }): ReactNode {
  const text = strings.grants;
  const { comma } = strings.punctuation;
  if (grant.tool === "files") {
    if (grant.path === ".") return spaced(text.files[grant.access], text.workspace);
    return (
      <>
        {text.files[grant.access]} <Code text={grant.path} />
      </>
    );
  }
  if (grant.tool === "server") {
    return (
      <>
        {text.server[grant.source]} <Code text={grant.server} />
      </>
    );
  }
  if (grant.tool !== "shell") {
    return (
      <>
        {text[grant.tool]} <Code text={grant.origin} />
        {grant.tool === "web" && grant.private && comma + text.private}
      </>
    );
  }
  const words = grant.prefix.map((word) => (/^\S+$/.test(word) ? word : JSON.stringify(word)));
  return (
    <>
      {text.commands} <Code text={words.join(" ")} />
      {decision === "allow" && comma + text.access[grant.access]}
      {decision === "allow" && grant.access === "host" && grant.projectScript && comma + text.lapses}
    </>
  );
}
