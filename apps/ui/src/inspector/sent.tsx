import "../effects/effects.css";
import type { RequestNews, SentMessage, SentRequest, Step } from "@tiller/protocol";
import { Braces, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Loading } from "../app/screens.tsx";
import { Callout } from "../controls/callout.tsx";
import { CopyButton } from "../controls/copy-button.tsx";
import { Arguments } from "../effects/arguments.tsx";
import { useCall } from "../requests/use-call.ts";
import { listOf, strings } from "../strings.ts";

const text = strings.reading.inspector;
const FIRST_CHARS = 20_000;
/** After a compaction or a lost log, hundreds of messages can be listed. */
const OPEN_MESSAGES = 8;

interface PartProps {
  title: string;
  detail?: string;
  isNew?: boolean;
  startsOpen?: boolean;
  children: ReactNode;
}

/** What is folded is not drawn. */
function Part({ title, detail, isNew = false, startsOpen = false, children }: PartProps): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <div className="sent-part" data-new={isNew}>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <ChevronRight className="chevron" />
        <span className="ellipsis">{title}</span>
        <small className="ellipsis">{detail}</small>
        {isNew && (
          <span className="tag" data-tone="accent">
            {text.isNew}
          </span>
        )}
      </button>
      {isOpen && <div>{children}</div>}
    </div>
  );
}

function LongText({ value }: { value: string | undefined }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  if (!value) return null;
  return (
    <>
      <pre dir="auto">{isWhole ? value : value.slice(0, FIRST_CHARS)}</pre>
      {!isWhole && value.length > FIRST_CHARS && (
        <button type="button" className="button small" onClick={() => setWhole(true)}>
          {text.allCharacters(value.length)}
        </button>
      )}
    </>
  );
}

function Message({ message, ...state }: { message: SentMessage; isNew?: boolean; startsOpen: boolean }): ReactNode {
  const { role, text: body = "", reasoning, tool = "", toolCalls = [], images } = message;
  const title = role === "tool" ? text.result(tool) : role === "user" ? text.user : text.assistant;
  const detail = body.trim().slice(0, 120) || listOf(toolCalls.map((call) => call.tool));
  return (
    <Part title={title} detail={detail} {...state}>
      {reasoning && (
        <Part title={strings.transcript.reasoning}>
          <LongText value={reasoning} />
        </Part>
      )}
      <LongText value={body} />
      {images && images.length > 0 && <small>{text.images(images.length)}</small>}
      {toolCalls.map((call) => (
        <div key={call.callId}>
          <small>{text.call(call.tool)}</small>
          <Arguments json={call.arguments} />
        </div>
      ))}
    </Part>
  );
}

function Readable({ request, news }: { request: SentRequest; news: RequestNews | null }): ReactNode {
  const { system, tools, messages } = request;
  const fresh = new Set(news?.messages);
  const firstShown = news?.messages[0] ?? Math.max(0, messages.length - 1);
  const rows = messages.map((message, index) => (
    <Message
      key={index}
      message={message}
      isNew={fresh.has(index)}
      startsOpen={index >= Math.max(firstShown, messages.length - OPEN_MESSAGES)}
    />
  ));
  return (
    <>
      <Part title={text.system} detail={text.characters(system.length)} isNew={news?.system}>
        <LongText value={system} />
      </Part>
      <Part title={text.tools(tools.length)} isNew={Boolean(news?.tools.length)}>
        {tools.map(({ name, description, parameters = {} }) => (
          <Part key={name} title={name} detail={description} isNew={news?.tools.includes(name)}>
            <LongText value={description} />
            <Arguments json={JSON.stringify(parameters)} />
          </Part>
        ))}
      </Part>
      {firstShown > 0 && <Part title={text.earlier(firstShown)}>{rows.slice(0, firstShown)}</Part>}
      {rows.slice(firstShown)}
    </>
  );
}

/** A step's request, as Tiller gave it to the provider's adapter. */
export function Sent({ chatId, turnId, step }: { chatId: string; turnId: string; step: Step }): ReactNode {
  const [isRaw, setRaw] = useState(false);
  const { number, incidents, reply } = step;
  const { value, error } = useCall(
    "steps.request",
    { chatId, turnId, step: number },
    `${incidents.length} ${reply?.finishReason}`,
  );
  if (error) return <Callout tone="error" text={error} />;
  if (!value) return <Loading text={text.loading} />;
  if ("missing" in value) return <Callout tone="info" text={text.missing[value.missing]} />;
  const { request, news } = value;
  const json = (): string => JSON.stringify(request, null, 2);
  return (
    <section className="sent" aria-label={text.sent}>
      <header>
        <h3>{text.sent}</h3>
        <button type="button" className="chip" aria-pressed={isRaw} onClick={() => setRaw(!isRaw)}>
          <Braces />
          {text.raw}
        </button>
        <CopyButton label={text.copyRequest} text={json} />
      </header>
      {!news?.extendsPrevious && <Callout tone="info" text={news ? text.rewritten : text.noComparison} />}
      {request.toolChoice === "none" && <Callout tone="info" text={text.toolsOff} />}
      {isRaw ? <LongText value={json()} /> : <Readable request={request} news={news} />}
    </section>
  );
}
