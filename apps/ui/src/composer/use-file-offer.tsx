import { type FoundPath, type MethodResults, messageOf } from "@tiller/protocol";
import { File, Folder } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { translated } from "../retold/translated.ts";
import { useApp, useSession } from "../session/context.ts";
import { selectWorkspace } from "../session/state.ts";
import { strings } from "../strings.ts";
import { type Mention, mentionText } from "./mentions.ts";
import type { Offer, Suggestion } from "./suggestions.tsx";

/** While the list is open, so that it shows files as they come and go. */
const REFRESH_MS = 2000;

type Found = MethodResults["files.find"] & { folder: string; query: string; error?: string };

function marked(path: string, from: number, to: number, matched: readonly number[]): ReactNode[] {
  let at = from;
  return [...path.slice(from, to)].map((letter) => {
    const place = at;
    at += letter.length;
    return matched.includes(place) ? <b key={place}>{letter}</b> : letter;
  });
}

function PathRow({ path, matched }: FoundPath): ReactNode {
  const nameStart = path.slice(0, -1).lastIndexOf("/") + 1;
  return (
    <>
      {path.endsWith("/") ? <Folder /> : <File />}
      <span className="ellipsis">{marked(path, nameStart, path.length, matched)}</span>
      <small className="ellipsis">{marked(path, 0, nameStart, matched)}</small>
    </>
  );
}

/** The files and folders of the workspace that a mention may become. */
export function useFileOffer(
  mention: Mention | undefined,
  replace: (mention: Mention, text: string) => void,
): Offer | undefined {
  const { client } = useSession();
  const workspace = useApp(selectWorkspace);
  const [found, setFound] = useState<Found>();
  const answer = useRef<Promise<Found>>(undefined);
  const query = mention?.query;

  const ask = (folder: string, query: string, again = false): Promise<Found> =>
    client.call("files.find", { workspace: folder, query, again }).then(
      (result) => ({ ...result, folder, query }),
      (error: unknown) => ({ paths: [], partial: false, folder, query, error: translated(messageOf(error)) }),
    );
  // One search at a time, and none for a text that was typed over meanwhile: in a large folder they would pile up.
  const search = useEffectEvent((folder: string, query: string): Promise<Found> => {
    const mine: Promise<Found> =
      answer.current?.then((earlier) => (answer.current === mine ? ask(folder, query) : earlier)) ??
      ask(folder, query, true);
    answer.current = mine;
    return mine;
  });

  useEffect(() => {
    if (query === undefined || workspace === undefined) {
      answer.current = undefined;
      return setFound(undefined);
    }
    let isWanted = true;
    let timer: number | undefined;
    const refresh = async (): Promise<void> => {
      const result = await search(workspace, query);
      if (!isWanted) return;
      setFound(result);
      timer = window.setTimeout(refresh, REFRESH_MS);
    };
    void refresh();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [workspace, query]);

  if (!mention) return undefined;
  const text = strings.composing.files;
  if (workspace === undefined) return { label: text.label, items: [], remark: text.noFolder };
  const itemsOf = (result: Found | undefined): Suggestion[] =>
    (result?.paths ?? []).map((one) => ({
      id: one.path,
      label: one.path,
      content: <PathRow {...one} />,
      choose: (isTab) => replace(mention, mentionText(one.path, isTab && one.path.endsWith("/") && one.path !== query)),
    }));
  const isCurrent = (result: Found | undefined): boolean => result?.folder === workspace && result.query === query;
  const awaited: Offer["awaited"] = async () => {
    const latest = await answer.current;
    // Its search is skipped if the caret moves on.
    const result = latest && isCurrent(latest) ? latest : await ask(workspace, mention.query);
    return { items: itemsOf(result), isWhole: !result.partial && !result.error };
  };
  return {
    label: text.label,
    items: itemsOf(found),
    remark: found?.error ?? (found?.partial ? text.partial : found?.paths.length === 0 ? text.none : undefined),
    awaited: isCurrent(found) ? undefined : awaited,
  };
}
