import type { SandboxStatus } from "@tiller/protocol";
import { ShieldAlert, ShieldCheck, ShieldOff } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { CopyButton } from "../controls/copy-button.tsx";
import { Spinner } from "../controls/spinner.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

const ICONS = { works: ShieldCheck, broken: ShieldAlert, off: ShieldOff };
const text = strings.sandbox;

function Status({ status: { setting, backend, works, problem, fixes } }: { status: SandboxStatus }): ReactNode {
  const state = setting === "off" ? "off" : works ? "works" : "broken";
  const Icon = ICONS[state];
  return (
    <>
      <div className="sandbox-status" data-state={state} role="status">
        <Icon />
        <div>
          <h3>{text.state[state]}</h3>
          {state === "broken" && problem && <p>{problem}</p>}
          <p>{text.meaning[state === "works" ? state : setting]}</p>
          <small>{text.backend(backend)}</small>
        </div>
      </div>
      {state === "broken" && fixes.length > 0 && (
        <section>
          <h3>{text.fixes}</h3>
          <ol className="sandbox-fixes">
            {fixes.map(({ text, command }, index) => (
              <li key={index}>
                {text}
                {command && (
                  <div>
                    <code>{command}</code>
                    <CopyButton text={() => command} />
                  </div>
                )}
              </li>
            ))}
          </ol>
        </section>
      )}
    </>
  );
}

export function SandboxSection(): ReactNode {
  const { client } = useSession();
  const [status, setStatus] = useState<SandboxStatus | null>(null);
  const { isBusy, error, run } = useRequest();
  useEffect(() => void run(() => client.call("sandbox.check", {}).then(setStatus)), [client, run]);

  if (!status && !error) return <Callout tone="busy" text={text.checking} />;
  return (
    <div className="settings-stack">
      {status && <Status status={status} />}
      {error && <Callout tone="error" text={error} />}
      {status?.setting !== "off" && (
        <div>
          <button
            type="button"
            className="button"
            onClick={() => isBusy || run(() => client.call("sandbox.check", { again: true }).then(setStatus))}
          >
            {text.check}
            {isBusy && <Spinner />}
          </button>
        </div>
      )}
    </div>
  );
}
