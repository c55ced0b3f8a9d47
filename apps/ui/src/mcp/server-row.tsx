import type { McpServerInfo } from "@tiller/protocol";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Output } from "../activity/output.tsx";
import { Callout } from "../controls/callout.tsx";
import { Literal } from "../controls/literal.tsx";
import { Switch } from "../controls/switch.tsx";
import { webAddress } from "../effects/address.tsx";
import { useCall } from "../requests/use-call.ts";
import { useRequest } from "../requests/use-request.ts";
import { translated } from "../retold/translated.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { StatusTag } from "./status-tag.tsx";
import { ToolList } from "./tool-list.tsx";
import { useServerTest } from "./use-server-test.tsx";

const text = strings.mcp;

interface Props {
  server: McpServerInfo;
  workspace: string | undefined;
  onChanged(): void;
  onEdit(): void;
}

function Log({ server, workspace }: Pick<Props, "server" | "workspace">): ReactNode {
  const { name } = server;
  const { value, error } = useCall("mcp.log", { name, workspace }, server);
  return <Output text={error ?? (value ? value.text.trim() || text.noLog : "")} showsEnd />;
}

function SmallButton({
  label,
  ...rest
}: {
  label: string;
  disabled?: boolean;
  "aria-expanded"?: boolean;
  onClick(): void;
}): ReactNode {
  return (
    <button type="button" className="button small" {...rest}>
      {label}
    </button>
  );
}

export function ServerRow({ server, workspace, onChanged, onEdit }: Props): ReactNode {
  const { client } = useSession();
  const { error, run } = useRequest();
  const test = useServerTest();
  const [isOpen, setOpen] = useState(false);
  const [showsLog, setShowsLog] = useState(false);
  const [isConfirming, setConfirming] = useState(false);
  const [signInUrl, setSignInUrl] = useState<string>();
  const { name, scope, description, enabled, status, problem, fields, signedIn, tools } = server;
  const isOwn = scope === "user";
  const target = { name, workspace };
  const place = fields.url ?? [fields.command, ...(fields.args ?? [])].join(" ");

  function act(request: () => Promise<unknown>): void {
    test.forget();
    void run(() => request().finally(onChanged));
  }

  async function signIn(): Promise<void> {
    const { url } = await client.call("mcp.signIn", target);
    if (url === null) throw new Error(text.noSignIn);
    const href = webAddress(url)?.href;
    if (!href) throw new Error(text.badSignIn);
    window.open(href, "_blank", "noopener,noreferrer");
    setSignInUrl(href);
    await client
      .call("mcp.awaitSignIn", target)
      .finally(() => setSignInUrl((shown) => (shown === href ? undefined : shown)));
  }

  return (
    <li className="server" aria-label={name} data-enabled={enabled}>
      <div className="profile-row">
        <Switch
          isOn={enabled}
          aria-label={text.use(name)}
          disabled={!isOwn}
          onClick={() => act(() => client.call("mcp.set", { name, enabled: !enabled }))}
        />
        <button
          type="button"
          className="server-head"
          title={text.details(name)}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <span className="menu-text">
            <strong className="ellipsis">{name}</strong>
            <small className="ellipsis">{description ? translated(description) : place}</small>
          </span>
          {status === "ready" && (
            <small>{text.toolCount(tools.filter(({ enabled }) => enabled).length, tools.length)}</small>
          )}
          {!isOwn && <span className="tag">{text.ofFolder}</span>}
          <StatusTag status={status} />
          <ChevronRight className="chevron" />
        </button>
        {status === "needs-sign-in" && !signInUrl && <SmallButton label={text.signIn} onClick={() => act(signIn)} />}
      </div>
      {signInUrl && (
        <Callout tone="busy" text={text.signingIn}>
          <a href={signInUrl} title={signInUrl} target="_blank" rel="noopener noreferrer">
            {text.signInPage}
          </a>
        </Callout>
      )}
      {(error || (problem && status !== "needs-sign-in")) && <Callout tone="error" text={error || problem} />}
      {isOpen && (
        <div className="server-details">
          <code>
            <Literal text={place} />
          </code>
          <div className="server-actions">
            <SmallButton label={text.test} disabled={test.isRunning} onClick={() => test.start(target)} />
            {enabled && (
              <SmallButton label={text.restart} onClick={() => act(() => client.call("mcp.restart", target))} />
            )}
            <SmallButton label={text.log} aria-expanded={showsLog} onClick={() => setShowsLog(!showsLog)} />
            {signedIn && (
              <SmallButton label={text.signOut} onClick={() => act(() => client.call("mcp.signOut", target))} />
            )}
            {!signedIn && fields.url && status === "ready" && (
              <SmallButton label={text.signIn} onClick={() => act(signIn)} />
            )}
            {isOwn && <SmallButton label={text.edit} onClick={onEdit} />}
            {isOwn && (
              <SmallButton
                label={text.remove}
                aria-expanded={isConfirming}
                onClick={() => setConfirming(!isConfirming)}
              />
            )}
          </div>
          {isConfirming && (
            <Callout tone="error" text={text.confirm}>
              <SmallButton label={strings.common.cancel} onClick={() => setConfirming(false)} />
              <SmallButton label={text.remove} onClick={() => act(() => client.call("mcp.remove", { name }))} />
            </Callout>
          )}
          {test.report}
          {showsLog && <Log server={server} workspace={workspace} />}
          {!isOwn && <small>{text.ofFolderHelp}</small>}
          <ToolList server={server} onSet={(change) => act(() => client.call("mcp.set", { name, ...change }))} />
        </div>
      )}
    </li>
  );
}
