import type { Grant } from "@tiller/protocol";
import { Fragment, type ReactNode, useId } from "react";
import { GrantPhrase } from "../permissions/grant-phrase.tsx";
import { strings } from "../strings.ts";

interface Props {
  grants: readonly Grant[];
  disabled: boolean;
  onAllow(scope: "chat" | "workspace"): void;
}

/** The answers that save rules, beside what those rules would cover. */
export function Grants({ grants, disabled, onAllow }: Props): ReactNode {
  const id = useId();
  const server = grants.find((grant) => grant.tool === "server");
  const labels = { ...strings.approval.scope, ...(server && { chat: strings.approval.serverForChat[server.source] }) };
  return (
    <div className="approval-grants">
      <p id={id}>
        {strings.approval.saves}
        {strings.punctuation.space}
        {grants.map((grant, index) => (
          <Fragment key={index}>
            {index > 0 && strings.punctuation.semicolon}
            <GrantPhrase grant={grant} decision="allow" />
          </Fragment>
        ))}
      </p>
      <div className="actions">
        {(["chat", "workspace"] as const).map((scope) => (
          <button
            key={scope}
            type="button"
            className="button small"
            aria-describedby={id}
            disabled={disabled}
            onClick={() => onAllow(scope)}
          >
            {labels[scope]}
          </button>
        ))}
      </div>
    </div>
  );
}
