import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { maskSecrets } from "@tiller/diagnostics";
import { type ChatSummary, type EventOf, type LogEvent, type LogEventBody, withLabel } from "@tiller/protocol";
import type { Database } from "../database.ts";
import { createEventLog } from "../event-log.ts";
import { parseStored } from "../trouble.ts";
import { MendedLog } from "./mended-log.ts";

const TITLE_CHARS = 80;

function standInStart(chatId: string, row: ChatSummary | undefined, dataFolder: string): EventOf<"chat.created"> {
  const workspace = row?.workspace ?? join(dataFolder, "scratch", chatId);
  if (!row) mkdirSync(workspace, { recursive: true });
  const at = row?.createdAt ?? new Date().toISOString();
  return {
    seq: 1,
    at,
    chatId,
    turnId: null,
    type: "chat.created",
    workspace,
    mode: "ask",
    name: row?.name ?? undefined,
  };
}

function summaryOf(created: EventOf<"chat.created">, events: readonly LogEvent[]): ChatSummary {
  const model = events.findLast((event) => event.type === "model.changed");
  const request = events.find((event) => event.type === "message.completed");
  const { title, pinned } = events.reduce(withLabel, { pinned: false });
  return {
    id: created.chatId,
    name: created.name ?? null,
    pinned,
    title: maskSecrets(title ?? request?.text.slice(0, TITLE_CHARS).replace(/\s+/g, " ") ?? ""),
    workspace: events.findLast((event) => event.type === "workspace.moved")?.to ?? created.workspace,
    mode: events.findLast((event) => event.type === "mode.changed")?.mode ?? created.mode,
    profileId: model?.profileId ?? null,
    effort: model?.effort ?? null,
    status: "idle",
    createdAt: created.at,
    updatedAt: events.at(-1)?.at ?? created.at,
  };
}

interface Knowledge {
  readonly dataFolder: string;
  /** How far each chat is known to have got. */
  readonly reached: ReadonlyMap<string, number>;
  /** Whether none can have got further. */
  readonly isExact: boolean;
  /** Whether the rows of `chats` are the latest. */
  readonly isListCurrent: boolean;
}

/** Gives the chat if it has lost something, or may have. */
export function mendChat(target: Database, id: string, known: Knowledge): ChatSummary | undefined {
  const log = createEventLog(target);
  const row = log.findChat(id);
  const select = target.prepare<[string], string>("SELECT json FROM events WHERE chat_id = ? ORDER BY seq").pluck();
  const found = select.all(id).map((json) => parseStored<LogEvent>(json));
  const created = found[0]?.type === "chat.created" ? found[0] : standInStart(id, row, known.dataFolder);
  const mended = new MendedLog(created);
  if (created !== found[0]) mended.lost += 1;
  for (const event of found) if (event.seq > 1) mended.add(event);

  const folded = summaryOf(created, found);
  const current = known.isListCurrent ? row : undefined;
  const reached = known.reached.get(id) ?? 0;
  const isShort = reached > (found.at(-1)?.seq ?? 0);
  const mayBeShort =
    !known.isExact && (mended.hasOpenTurn || Date.parse(row?.updatedAt ?? "") > Date.parse(folded.updatedAt) + 1000);
  const isAffected = mended.lost > 0 || isShort || mayBeShort;
  if (!isAffected && current && (current.status !== "idle") === mended.hasOpenTurn) return undefined;

  const isTitled = found.some((event) => event.type === "chat.titled" && event.title);
  const summary: ChatSummary = { ...folded, title: (isTitled ? folded.title : row?.title) || folded.title };
  if (isAffected) {
    // The lost part may have tightened the mode, or moved the chat to a local model.
    summary.mode = [folded.mode, row?.mode].includes("read-only") ? "read-only" : "ask";
    const profileId = current?.profileId;
    const model: LogEventBody[] =
      profileId && profileId !== folded.profileId ? [{ type: "model.changed", profileId, model: "" }] : [];
    summary.profileId = profileId ?? folded.profileId;
    const labels: LogEventBody[] = [];
    // The lost part may also have renamed or pinned it.
    if (current && isTitled && current.title !== folded.title)
      labels.push({ type: "chat.titled", by: "user", title: current.title });
    if (current && current.pinned !== folded.pinned) labels.push({ type: "chat.pinned", pinned: current.pinned });
    if (current?.title) summary.title = current.title;
    summary.pinned = (current ?? folded).pinned;
    mended.seal(reached, summary.mode, ...model, ...labels);
  } else if (mended.hasOpenTurn) summary.status = "running";
  if (summary.name && (log.findChat(summary.name)?.id ?? id) !== id) summary.name = null;
  target.prepare("DELETE FROM events WHERE chat_id = ?").run(id);
  target.prepare("DELETE FROM chats WHERE id = ?").run(id);
  log.createChat(summary, mended.events);
  // A holder that is not alive, so that the next look marks the turn as interrupted.
  if (mended.hasOpenTurn) target.prepare("UPDATE chats SET holder = 'none' WHERE id = ?").run(id);
  else target.prepare("DELETE FROM partials WHERE chat_id = ?").run(id);
  return isAffected ? summary : undefined;
}
