import { useMemo } from "react";
import { useStore } from "zustand";
import { useApp, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

export interface LinePlace {
  path: string;
  /** In the new file, or in the old one for a removed line. */
  line: number;
  isRemoved: boolean;
  quote: string;
}

export interface LineComment extends LinePlace {
  text: string;
}

export interface Comments {
  all: readonly LineComment[];
  write(place: LinePlace, text: string): void;
  remove(place: LinePlace): void;
  /** Sends all that have text as one message. They stay until the runtime has it. */
  send(): Promise<void>;
}

export function idOf({ path, line, isRemoved, quote }: LinePlace): string {
  return JSON.stringify([path, line, isRemoved, quote]);
}

function messageFor(comments: readonly LineComment[]): string {
  const { intro, place } = strings.comments;
  const parts = comments
    .toSorted((a, b) => a.path.localeCompare(b.path) || a.line - b.line)
    .map(({ path, line, isRemoved, quote, text }) => `${place(path, line, isRemoved)}\n> ${quote}\n${text.trim()}`);
  return [intro, ...parts].join("\n\n");
}

/** The open chat's unsent comments. They are saved as a draft, so they outlast the panel and the app. */
export function useComments(): Comments {
  const { client, drafts } = useSession();
  const chatId = useApp((state) => state.openId);
  const key = `comments:${chatId}`;
  const saved = useStore(drafts.store, (texts) => texts[key]);

  return useMemo((): Comments => {
    const parse = (json: string | undefined): LineComment[] => (json ? JSON.parse(json) : []);
    const all = parse(saved);
    const save = (comments: LineComment[]): void => drafts.set(key, comments.length ? JSON.stringify(comments) : "");
    return {
      all,
      write(place, text) {
        const index = all.findIndex((comment) => idOf(comment) === idOf(place));
        save(all.toSpliced(index < 0 ? all.length : index, 1, { ...place, text }));
      },
      remove: (place) => save(all.filter((comment) => idOf(comment) !== idOf(place))),
      async send() {
        await client.call("turns.start", { chatId, text: messageFor(all.filter(({ text }) => text.trim())) });
        // What was typed while the request was on its way stays.
        const sent = new Set(all.map((comment) => idOf(comment) + comment.text));
        save(parse(drafts.get(key)).filter((comment) => !sent.has(idOf(comment) + comment.text)));
      },
    };
  }, [saved, key, chatId, client, drafts]);
}
