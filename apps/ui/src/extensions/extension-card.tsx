import type { ExtensionInfo, ExtensionProvider } from "@tiller/protocol";
import type { ReactNode } from "react";
import { Callout } from "../controls/callout.tsx";
import { Literal } from "../controls/literal.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useApp, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

const text = strings.extensions;

interface Props {
  extension: ExtensionInfo;
  workspace: string | undefined;
  onChanged(): void;
}

export function ExtensionCard({ extension, workspace, onChanged }: Props): ReactNode {
  const { client, models } = useSession();
  const profiles = useApp((state) => state.profiles.profiles);
  const { isBusy, error, run } = useRequest();
  const { id, scope, problem, tools, providers, log } = extension;
  const status = problem ? "failed" : "loaded";

  const hasProfile = (provider: ExtensionProvider): boolean =>
    profiles.some((profile) => profile.provider === "extension" && profile.model.startsWith(`${provider.id}/`));
  async function addProfile({ id, baseUrl, models: [model] }: ExtensionProvider): Promise<void> {
    await client.call("profiles.save", { provider: "extension", name: id, baseUrl, model: `${id}/${model}` });
    await models.refresh();
  }
  const button = (label: string, request: () => Promise<unknown>): ReactNode => (
    <button type="button" className="button small" disabled={isBusy} onClick={() => run(request)}>
      {label}
    </button>
  );

  return (
    <article className="extension" aria-label={id}>
      <header>
        <strong>
          <Literal text={id.split("/").at(-1) ?? id} />
        </strong>
        <small data-status={status}>{text.status[status]}</small>
        {scope === "workspace" &&
          workspace &&
          button(text.revoke, () =>
            client.call("codeTrust.set", { workspace, path: id, sha256: null }).then(onChanged),
          )}
      </header>
      {(error || problem) && <Callout tone="error" text={error || problem} />}
      {!problem && tools.length + providers.length === 0 && <small>{text.addsNothing}</small>}
      {tools.map(({ name, description }) => (
        <div key={name}>
          <code>{name}</code>
          <small>{description}</small>
        </div>
      ))}
      {providers.map((provider) => (
        <div key={provider.id}>
          <code>{provider.id}</code>
          <small>{text.provider(provider.baseUrl)}</small>
          {hasProfile(provider) ? <small>{text.added}</small> : button(text.addProfile, () => addProfile(provider))}
        </div>
      ))}
      {log && (
        <details>
          <summary>{text.log}</summary>
          <pre>{log}</pre>
        </details>
      )}
    </article>
  );
}
