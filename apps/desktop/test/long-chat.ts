import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { LogEvent, LogEventBody } from "@tiller/protocol";
import { openStore } from "../../../packages/store/src/index.ts";

interface LongChat {
  title: string;
  messages: number;
  workspace: string;
}

const TURNS_PER_BIG_OUTPUT = 12;
const BIG_OUTPUT_LINES = 800;

function reply(text: string, command?: string): LogEventBody {
  return {
    type: "message.completed",
    role: "assistant",
    messageId: randomUUID(),
    text,
    toolCalls: command ? [{ callId: "call", tool: "shell", arguments: JSON.stringify({ command }) }] : [],
    finishReason: command ? "tool_calls" : "stop",
    model: "scripted",
    usage: { inputTokens: 100, outputTokens: 10, cachedTokens: 0 },
    durationMs: 1,
  };
}

function bigOutput(turn: number): LogEventBody[] {
  const call = { callId: "call", tool: "shell" };
  const lines = Array.from({ length: BIG_OUTPUT_LINES }, (_, line) => `build ${turn}, line ${line}: all is in order.`);
  return [
    { type: "step.started", step: 1 },
    reply("", "make all"),
    { type: "tool.started", ...call, effects: [] },
    { type: "tool.finished", ...call, status: "ok", output: lines.join("\n"), exitCode: 0, durationMs: 1 },
  ];
}

/** Counted from the end, so that chats of any length end alike. */
export function turnOf(turn: number, turnsLeft: number): LogEventBody[] {
  const isBig = turnsLeft % TURNS_PER_BIG_OUTPUT === 1;
  const details = "- The **parser** now reads `a.txt`.\n- The tests pass.\n\n".repeat(1 + (turnsLeft % 3));
  return [
    { type: "turn.started" },
    { type: "message.completed", role: "user", messageId: randomUUID(), text: `Question ${turn}.` },
    ...(isBig ? bigOutput(turn) : []),
    { type: "step.started", step: isBig ? 2 : 1 },
    reply(`${details}That was answer ${turn}.`),
    { type: "turn.finished", status: "completed" },
  ];
}

/** Writes a chat of questions and answers, with a 30 kB output in every twelfth turn, into a data folder. */
export function writeLongChat(dataFolder: string, { title, messages, workspace }: LongChat): string {
  const [chatId, at, turns] = [randomUUID(), new Date().toISOString(), messages / 2];
  const events: LogEvent[] = [{ seq: 1, at, chatId, turnId: null, type: "chat.created", workspace, mode: "ask" }];
  for (let turn = 1; turn <= turns; turn++) {
    const turnId = randomUUID();
    for (const body of turnOf(turn, turns - turn)) events.push({ seq: events.length + 1, at, chatId, turnId, ...body });
  }
  const store = openStore(join(dataFolder, "checkpoints.sqlite"));
  const chosen = { name: null, mode: "ask", profileId: null, effort: null, pinned: false } as const;
  store.log.createChat(
    { ...chosen, id: chatId, title, workspace, status: "idle", createdAt: at, updatedAt: at },
    events,
  );
  store.close();
  return chatId;
}
