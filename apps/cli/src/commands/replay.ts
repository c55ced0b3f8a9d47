import { once } from "node:events";
import { codeOf } from "@tiller/protocol";
import { type RunLogLine, readRequests, readRunLog } from "@tiller/runtime/run-log";
import { EXIT, usageError } from "../exit-status.ts";
import { parseCommand } from "../flags/parse.ts";
import { wholeNumber } from "../flags/values.ts";
import { jsonLine, revealedLine } from "../terminal/printable.ts";
import { ReplayView } from "./replay-view.ts";

function warn(text: string): void {
  process.stderr.write(`tiller: ${revealedLine(text)}\n`);
}

/** Waits for a slow reader, so that the output does not pile up in memory. */
async function print(text: string): Promise<void> {
  if (text && !process.stdout.write(text)) await once(process.stdout, "drain");
}

function asJson(entry: RunLogLine): string {
  return "raw" in entry && "seq" in entry.raw ? jsonLine(entry.raw) : "";
}

async function showTurn(path: string, json: boolean): Promise<number> {
  const view = new ReplayView();
  let status: number = EXIT.completed;
  for await (const entry of readRunLog(path)) {
    if (!process.stdout.writable) return status;
    if (entry.kind === "torn") warn(`Line ${entry.line}, the last, is cut off. All before it is shown.`);
    else if (entry.kind === "damaged" || (entry.kind === "unknown" && !json)) {
      const why = entry.kind === "unknown" ? `(${entry.type}) was edited or is from a newer Tiller` : "is damaged";
      warn(`Line ${entry.line} ${why}, and is left out.`);
      status = EXIT.failed;
    } else await print(json ? asJson(entry) : view.show(entry));
  }
  if (!json) await print(view.end());
  return status;
}

async function showRequest(path: string, wanted: number): Promise<number> {
  let found: object | undefined;
  for await (const { purpose, step, system, tools, messages, toolChoice, maxOutputTokens } of readRequests(path)) {
    if (step > wanted) break;
    if (step === wanted && purpose === "step") found = { system, tools, messages, toolChoice, maxOutputTokens };
  }
  if (!found) throw usageError(`${path} has no request for step ${wanted}.`);
  await print(jsonLine(found));
  return EXIT.completed;
}

export async function replay(args: string[]): Promise<number> {
  const { flags, operands: paths } = parseCommand("replay", args);
  if (paths.length !== (flags.chat === undefined ? 1 : 0)) {
    throw usageError("Name one run log, as in tiller replay FILE.jsonl, or a chat with --chat NAME.");
  }
  const step = flags.step === undefined ? undefined : wholeNumber("--step", flags.step, 1);
  const show = (path: string): Promise<number> =>
    (step === undefined ? showTurn(path, Boolean(flags.json)) : showRequest(path, step)).catch((error: unknown) => {
      if (codeOf(error) === "EPIPE") return EXIT.completed;
      throw error;
    });
  if (paths[0] !== undefined) return show(paths[0]);

  const { withChatLog } = await import("../chats/with-chat.ts");
  return withChatLog(flags, async (runtime, { id: chatId }) => {
    const { path } = await runtime.call("runs.locate", { chatId });
    if (path === null) throw usageError("This chat's latest turn has no run log. It may have been rotated away.");
    process.stderr.write(`${revealedLine(path)}\n`);
    return show(path);
  });
}
