import type { Effect, ToolErrorKind } from "@tiller/protocol";
import { onlyReads } from "../calls/effects.ts";
import { decide } from "../policy/decide.ts";
import type { Chat, Services } from "../services.ts";
import { openTurn } from "../state/chat-state.ts";
import type { OpenCall } from "../state/turn-state.ts";
import type { PreparedCall, ToolIo, ToolResult } from "../toolbox.ts";
import { timesFailed } from "./attempts.ts";
import { callKey } from "./fingerprint.ts";

// The strategies that code can carry out. They work on a call's result before the model sees it, which saves a
// request, and keeps a file's text out of the notes that speak with Tiller's voice.

const RETRY_DELAY_MS = 300;
const LINES_BEFORE = 10;
const LINES_READ = 40;

function isFirst(chat: Chat, { limits }: Services, { call }: OpenCall, errorKind: ToolErrorKind): boolean {
  return timesFailed(openTurn(chat.state).troubles, { call: callKey(call), errorKind }, limits) === 0;
}

function firstChangedLine(effect: Effect): number {
  return effect.kind === "write" ? Number(/^@@ -(\d+)/.exec(effect.diff)?.[1] ?? 1) : 1;
}

/** Adds to a stale result the lines that the file has now, if they are in the workspace and may be read unasked. */
export async function withCurrentLines(
  chat: Chat,
  services: Services,
  open: OpenCall,
  effects: readonly Effect[],
  { nearLine, ...result }: ToolResult,
  io: ToolIo,
): Promise<ToolResult> {
  if (result.errorKind !== "stale" || !isFirst(chat, services, open, "stale")) return result;
  const file = effects.findLast((effect) => effect.kind === "read" || effect.kind === "write");
  if (!file) return result;
  const offset = Math.max(1, (nearLine ?? firstChangedLine(file)) - LINES_BEFORE);
  const read = await services.tools.prepare({
    callId: open.call.callId,
    tool: "read_file",
    arguments: JSON.stringify({ path: file.path, offset, limit: LINES_READ }),
  });
  if (!("effects" in read)) return result;
  const isOrdinary = read.effects.every(
    (effect) => effect.kind === "read" && effect.zone === "workspace" && !effect.secret,
  );
  if (!isOrdinary || decide(services.permissions(chat.state), read.effects).action !== "run") return result;
  const { status, output } = await read.run(io);
  if (status !== "ok") return result;
  return {
    ...result,
    output: `${result.output}\n[Tiller read ${file.path} again. It now has:]\n${output}`,
    remedy: { strategy: "refresh_context", detail: file.path },
  };
}

/** Runs an allowed call. Only one that changes nothing is ever run twice. */
export async function runWithRemedies(
  chat: Chat,
  services: Services,
  open: OpenCall,
  { run, effects, mended }: PreparedCall,
  io: ToolIo,
): Promise<ToolResult> {
  let result = await run(io);
  if (result.errorKind === "transient" && onlyReads(effects) && isFirst(chat, services, open, "transient")) {
    await services.sleep(RETRY_DELAY_MS, io.signal);
    if (!io.signal.aborted) result = { ...(await run(io)), remedy: { strategy: "retry", detail: result.output } };
  }
  result = await withCurrentLines(chat, services, open, effects, result, io);
  return mended && !result.remedy ? { ...result, remedy: { strategy: "repair_arguments", detail: mended } } : result;
}
