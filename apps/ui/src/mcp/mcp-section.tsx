import "../models/models.css";
import "./mcp.css";
import type { McpServerInfo } from "@tiller/protocol";
import { Plus } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { Pending } from "../requests/pending.tsx";
import { useCall } from "../requests/use-call.ts";
import { useRequest } from "../requests/use-request.ts";
import { useApp, useSession } from "../session/context.ts";
import { selectWorkspace } from "../session/state.ts";
import { Location } from "../settings/location.tsx";
import { strings } from "../strings.ts";
import { WaitingFile } from "../trust/waiting-file.tsx";
import { ImportForm } from "./import-form.tsx";
import { ServerForm } from "./server-form.tsx";
import { ServerRow } from "./server-row.tsx";

const text = strings.mcp;
const WORKSPACE_FILE = ".tiller/mcp.json";
/** No event tells of a server's status, so the list is fetched again while it is on show. */
const POLL_MS = { starting: 300, settled: 3000 };

type Editing = "json" | { saved?: McpServerInfo };

function ServerList({ onEdit }: { onEdit(editing: Editing): void }): ReactNode {
  const { client } = useSession();
  const workspace = useApp(selectWorkspace);
  const [version, setVersion] = useState(0);
  const refresh = useCallback((): void => setVersion((last) => last + 1), []);
  const fetched = useCall("mcp.list", { workspace }, version);
  const revoking = useRequest();
  const { value, error } = fetched;
  useEffect(() => {
    if (!value && !error) return;
    const isStarting = value?.servers.some(({ status }) => status === "starting");
    const timer = setTimeout(refresh, POLL_MS[isStarting ? "starting" : "settled"]);
    return () => clearTimeout(timer);
  }, [value, error, refresh]);

  if (!value) return <Pending text={text.loading} error={error} />;
  const { path, servers, problems, waiting } = value;
  return (
    <div className="settings-stack">
      <div className="profile-row">
        <p>{servers.length > 0 ? text.help : text.empty}</p>
        <div className="actions">
          <button type="button" className="button" onClick={() => onEdit("json")}>
            {text.paste}
          </button>
          <button type="button" className="button" onClick={() => onEdit({})}>
            <Plus />
            {text.add}
          </button>
        </div>
      </div>
      {[...problems, revoking.error].map((problem) => problem && <Callout key={problem} tone="error" text={problem} />)}
      {workspace && waiting && (
        <WaitingFile key={waiting.sha256} workspace={workspace} file={waiting} onChanged={refresh} />
      )}
      <ul className="profile-list">
        {servers.map((server) => (
          <ServerRow
            key={`${server.scope} ${server.name}`}
            server={server}
            workspace={server.scope === "workspace" ? workspace : undefined}
            onChanged={refresh}
            onEdit={() => onEdit({ saved: server })}
          />
        ))}
      </ul>
      {workspace && servers.some(({ scope }) => scope === "workspace") && (
        <Callout tone="info" text={strings.codeTrust.trusted(WORKSPACE_FILE)}>
          <button
            type="button"
            className="button small"
            onClick={() =>
              revoking.run(() =>
                client.call("codeTrust.set", { workspace, path: WORKSPACE_FILE, sha256: null }).then(refresh),
              )
            }
          >
            {strings.codeTrust.revoke}
          </button>
        </Callout>
      )}
      <Location label={text.savedIn} path={path} />
    </div>
  );
}

export function McpSection({ isShown }: { isShown: boolean }): ReactNode {
  const [editing, setEditing] = useState<Editing>();
  const close = (): void => setEditing(undefined);
  if (editing === "json") return <ImportForm onClose={close} />;
  if (editing) return <ServerForm saved={editing.saved} onClose={close} />;
  // Listing starts the servers.
  return isShown && <ServerList onEdit={setEditing} />;
}
