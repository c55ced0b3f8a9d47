import type { ChatState } from "@tiller/agent";
import type { LogEventBody } from "@tiller/protocol";
import { digestOf, type Section } from "./sections.ts";

const GONE = "";

/** What the model last heard of a topic, and whether a summary has been made since, which may have taken the note. */
function lastHeard({ history, briefing }: ChatState, topic: string): { digest: string; mayBeLost: boolean } {
  const told = history.told[topic];
  if (told === undefined) return { digest: briefing?.digests[topic] ?? GONE, mayBeLost: false };
  const [digest = GONE, summary] = told.split("@");
  return { digest, mayBeLost: summary !== summaryOf(history) };
}

function summaryOf({ preface }: ChatState["history"]): string {
  return preface ? digestOf(preface.summary + preface.archive) : "";
}

/** The topics that the prompt or a note has given the model, and that still stand. */
export function knownTopics(state: ChatState): string[] {
  const { mode: _, date: __, workspace: ___, job: ____, ...told } = state.history.told;
  const topics = Object.keys({ ...state.briefing?.digests, ...told });
  return topics.filter((topic) => topic in (state.briefing?.digests ?? {}) || lastHeard(state, topic).digest !== GONE);
}

export function hasChanged(state: ChatState, { topic, digest }: Section): boolean {
  return lastHeard(state, topic).digest !== digest;
}

/** The section for a topic whose file is no longer there. */
export function goneSection(topic: string): Section {
  return { topic, digest: GONE, text: `What you were given as "${topic}" has been removed, and no longer holds.` };
}

/** A note for each section that the model does not have as it now is. */
export function notesFor(state: ChatState, sections: readonly Section[]): LogEventBody[] {
  return sections.flatMap(({ topic, digest, text }) => {
    const heard = lastHeard(state, topic);
    const inPrompt = state.briefing?.digests[topic] ?? GONE;
    if (heard.digest === digest && !(heard.mayBeLost && digest !== inPrompt)) return [];
    const replaces = digest !== GONE && (heard.digest !== GONE || inPrompt !== GONE);
    const value = `${digest}@${summaryOf(state.history)}`;
    return {
      type: "context.noted",
      topic,
      value,
      text: replaces ? `This replaces its earlier version.\n${text}` : text,
    };
  });
}
