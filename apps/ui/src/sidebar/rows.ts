import type { ChatSummary, RuntimeInfo, SearchHit } from "@tiller/protocol";
import { folderName, isScratch } from "../folders/paths.ts";
import { strings } from "../strings.ts";

export interface GroupRow {
  kind: "group";
  key: string;
  name: string;
  /** Null for the pinned chats, and for those that have no folder. */
  workspace: string | null;
  chats: readonly ChatSummary[];
  isOpen: boolean;
}

export interface ChatRow {
  kind: "chat";
  key: string;
  chat: ChatSummary;
  group?: string;
  hit?: SearchHit;
}

export type Row = GroupRow | ChatRow;

const PINNED = "pinned";
const NO_FOLDER = "scratch";

function groupOf({ pinned, workspace }: ChatSummary, info: RuntimeInfo): string {
  if (pinned) return PINNED;
  return isScratch(workspace, info) ? NO_FOLDER : workspace;
}

/** Pinned chats first, then each folder in the order of its latest chat. */
export function groupedRows(chats: readonly ChatSummary[], collapsed: readonly string[], info: RuntimeInfo): Row[] {
  const groups = [...Map.groupBy(chats, (chat) => groupOf(chat, info))];
  groups.sort(([one], [other]) => Number(other === PINNED) - Number(one === PINNED));
  const namesakes = Map.groupBy(groups, ([key]) => folderName(key, info));
  function nameOf(key: string): string {
    if (key === PINNED) return strings.library.pinned;
    if (key === NO_FOLDER) return strings.library.noFolder;
    const name = folderName(key, info);
    return namesakes.get(name)?.length === 1 ? name : (/[^\\/]+[\\/][^\\/]+$/.exec(key)?.[0] ?? key);
  }
  return groups.flatMap(([key, members]): Row[] => {
    const isOpen = !collapsed.includes(key);
    const workspace = key === PINNED || key === NO_FOLDER ? null : key;
    const rows = isOpen ? members.map((chat): Row => ({ kind: "chat", key: chat.id, chat, group: key })) : [];
    return [{ kind: "group", key, name: nameOf(key), workspace, chats: members, isOpen }, ...rows];
  });
}

export function hitRows(chats: readonly ChatSummary[], hits: readonly SearchHit[]): Row[] {
  const byId = new Map(chats.map((chat) => [chat.id, chat]));
  return hits.flatMap((hit): Row[] => {
    const chat = byId.get(hit.chatId);
    return chat ? [{ kind: "chat", key: chat.id, chat, hit }] : [];
  });
}
