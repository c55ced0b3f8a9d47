import "./permissions.css";
import { type ReactNode, useEffect } from "react";
import { Callout } from "../controls/callout.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useApp, useSession } from "../session/context.ts";
import { selectOpenChat } from "../session/state.ts";
import { strings } from "../strings.ts";
import { FolderRules } from "./folder-rules.tsx";

export function PermissionsSection(): ReactNode {
  const { loadPermissions } = useSession();
  const { rules, workspaces } = useApp((state) => state.permissions);
  const current = useApp((state) => selectOpenChat(state)?.workspace ?? state.newChat.workspace);
  const { error, run } = useRequest();
  useEffect(() => void run(loadPermissions), [loadPermissions, run]);

  const others = [...rules.map(({ workspace }) => workspace), ...workspaces.map(({ path }) => path)].sort();
  const folders = [...new Set(current ? [current, ...others] : others)];
  return (
    <div className="settings-stack">
      <p className="permissions-help">{strings.permissions.help}</p>
      {error && <Callout tone="error" text={error} />}
      {folders.length === 0 && <Callout tone="info" text={strings.permissions.noFolder} />}
      {folders.map((path, index) => (
        <FolderRules key={path} path={path} startsOpen={index === 0} />
      ))}
    </div>
  );
}
