import "./info.css";
import { messageOf } from "@tiller/protocol";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTranscript } from "../chat/use-transcript.ts";
import { Dialog } from "../controls/dialog.tsx";
import { StatusTag } from "../mcp/status-tag.tsx";
import { describeProfile } from "../models/describe.ts";
import { useApp, useSession } from "../session/context.ts";
import { selectProfile } from "../session/models.ts";
import { NEW_CHAT, selectMode, selectWorkspace } from "../session/state.ts";
import { strings } from "../strings.ts";
import { Usage } from "../usage/usage.tsx";

const text = strings.frame.info;

/** Each fact is asked for by itself, so that a slow or failing one holds up no other. */
function Fetched<Value>({ load, show }: { load(): Promise<Value>; show(value: Value): ReactNode }): ReactNode {
  const [result, setResult] = useState<{ value: Value } | string>(text.loading);
  const start = useEffectEvent(() => load().then((value) => ({ value }), messageOf));
  useEffect(() => void start().then(setResult), []);
  return typeof result === "string" ? <small>{result}</small> : show(result.value);
}

function ChatSpending({ chatId }: { chatId: string }): ReactNode {
  const transcript = useTranscript(chatId)?.transcript;
  if (!transcript) return <small>{text.loading}</small>;
  return transcript.usage ? <Usage spent={transcript.usage} /> : text.noUsage;
}

export function InfoDialog({ onClose }: { onClose(): void }): ReactNode {
  const { client } = useSession();
  const chatId = useApp((state) => state.openId);
  const agent = useApp((state) => state.newAgent);
  const profile = useApp(selectProfile);
  const workspace = useApp(selectWorkspace);
  const mode = strings.composer.modes[useApp(selectMode)];
  return (
    <Dialog title={strings.frame.actions.info} className="info" onClose={onClose}>
      <dl>
        <dt>{text.model}</dt>
        <dd>
          {profile?.name ?? text.noModel}
          {profile && <small>{describeProfile(profile)}</small>}
        </dd>
        <dt>{text.usage}</dt>
        <dd>{chatId === NEW_CHAT ? text.noUsage : <ChatSpending chatId={chatId} />}</dd>
        <dt>{text.folder}</dt>
        <dd>{workspace ?? strings.folders.scratch}</dd>
        <dt>{text.mode}</dt>
        <dd>
          {mode.name}
          <small>{mode.help}</small>
        </dd>
        <dt>{text.sandbox}</dt>
        <dd>
          <Fetched
            load={() => client.call("sandbox.check", {})}
            show={({ setting, works, problem }) => (
              <>
                {strings.sandbox.state[setting === "off" ? "off" : works ? "works" : "broken"]}
                {problem && <small>{problem}</small>}
              </>
            )}
          />
        </dd>
        <dt>{text.mcp}</dt>
        <dd>
          <Fetched
            load={() => client.call("mcp.list", { workspace })}
            show={({ servers }) =>
              servers.length === 0
                ? text.noServers
                : servers.map(({ name, status }) => (
                    <p key={name}>
                      {name} <StatusTag status={status} />
                    </p>
                  ))
            }
          />
        </dd>
        <dt>{text.tools}</dt>
        <dd>
          <Fetched
            load={() => client.call("tools.list", chatId === NEW_CHAT ? { workspace, agent } : { chatId })}
            show={({ tools }) =>
              tools.length === 0 ? (
                text.noTools
              ) : (
                <ul>
                  {tools.map(({ name, description }) => (
                    <li key={name} title={description}>
                      <code className="inline-code">{name}</code>
                    </li>
                  ))}
                </ul>
              )
            }
          />
        </dd>
      </dl>
    </Dialog>
  );
}
