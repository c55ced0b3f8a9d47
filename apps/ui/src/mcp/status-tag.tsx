import type { McpServerInfo } from "@tiller/protocol";
import type { ReactNode } from "react";
import { strings } from "../strings.ts";

const TONES: Partial<Record<McpServerInfo["status"], string>> = {
  ready: "good",
  "needs-sign-in": "warning",
  failed: "bad",
  invalid: "bad",
};

export function StatusTag({ status }: Pick<McpServerInfo, "status">): ReactNode {
  return (
    <span className="tag" data-tone={TONES[status]}>
      {strings.mcp.status[status]}
    </span>
  );
}
