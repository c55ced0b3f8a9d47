import type { Approval } from "@tiller/client";
import { type ReactNode, useEffect, useRef } from "react";
import { Literal } from "../controls/literal.tsx";
import { Request, titleOf } from "./request.tsx";

/** Several requests in full, one under the other. */
export function Batch({ approvals, onEndSeen }: { approvals: readonly Approval[]; onEndSeen(): void }): ReactNode {
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) onEndSeen();
    });
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, [onEndSeen]);

  return (
    <div className="approval-batch">
      {approvals.map((approval) => (
        <article key={approval.approvalId}>
          <h3>
            <Literal text={titleOf(approval)} />
          </h3>
          <Request approval={approval} />
        </article>
      ))}
      <div ref={end} className="approval-end" />
    </div>
  );
}
