import { EMPTY_TRANSCRIPT } from "@tiller/client";
import { type ReactNode, useEffect } from "react";
import { Loading } from "../app/screens.tsx";
import { useApp, useReview, useSession } from "../session/context.ts";
import { NEW_CHAT } from "../session/state.ts";
import { strings } from "../strings.ts";
import { TranscriptView } from "../transcript/transcript-view.tsx";
import { ChatUsage } from "../usage/usage.tsx";
import { Dock } from "./dock.tsx";
import { phaseOf } from "./phase.ts";
import { useTranscript } from "./use-transcript.ts";
import { Welcome } from "./welcome.tsx";

export function ChatView(): ReactNode {
  const chatId = useApp((state) => state.openId);
  const shown = useTranscript(chatId);
  const transcript = chatId === NEW_CHAT ? EMPTY_TRANSCRIPT : shown?.transcript;
  const isEmpty = transcript?.items.length === 0 && transcript.from === 1;
  const { items, turn, queue, options, agent, approvals, question, elicitations } = transcript ?? EMPTY_TRANSCRIPT;
  const last = items.at(-1);

  // Only the panel shows a running turn's changes, so without it they are listed once, at the end.
  const { review } = useSession();
  const isPanelOpen = useReview((state) => state.panel !== null);
  const hasList = useReview((state) => state.list !== null);
  const isWanted = isPanelOpen || !hasList || !turn || turn.interrupted;
  const changesSeq = isWanted && transcript?.changesSeq;
  useEffect(() => {
    if (changesSeq && chatId) void review.refresh();
  }, [changesSeq, chatId, review]);

  return (
    <>
      {!transcript && <Loading text={strings.chat.loading} />}
      {isEmpty && <Welcome agent={agent} />}
      {shown && !isEmpty && <TranscriptView key={chatId} chat={shown} />}
      <Dock
        chatId={chatId}
        phase={phaseOf(transcript ?? EMPTY_TRANSCRIPT)}
        interruption={turn?.interrupted}
        queue={queue}
        options={options}
        agent={agent}
        approvals={approvals}
        question={question}
        elicitations={elicitations}
        notice={last?.kind === "notice" ? last.text : undefined}
      />
      {transcript?.usage && <ChatUsage spent={transcript.usage} />}
    </>
  );
}
