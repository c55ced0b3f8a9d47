import type { CommitDraft, CommitResult } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { changedPaths, isAmong } from "../chats/changed-paths.ts";
import { withChat } from "../chats/with-chat.ts";
import { EXIT, usageError } from "../exit-status.ts";
import { parseCommand } from "../flags/parse.ts";
import { onStopRequest } from "../system/stop-requests.ts";
import { printable, revealedLine } from "../terminal/printable.ts";
import { counted, jsonOf } from "../terminal/report.ts";

type Offered = Extract<CommitDraft, { available: true }>["files"];

/** Either name of a moved file stands for both. */
async function choose(runtime: Runtime, chatId: string, offered: Offered, wanted: string[]): Promise<Offered> {
  const stranger = wanted.find((folder) => !offered.some(({ path }) => isAmong([folder], path)));
  if (stranger !== undefined)
    throw usageError(`${revealedLine(stranger)} is not among this chat's changes that can be committed.`);
  const { files } = await runtime.call("changes.list", { chatId });
  const moves = files.flatMap(({ path, movedFrom }) => (movedFrom ? [[path, movedFrom]] : []));
  const halves = new Set(moves.filter((move) => move.some((path) => isAmong(wanted, path))).flat());
  return offered.filter(({ path }) => halves.has(path) || isAmong(wanted, path));
}

function report(result: CommitResult, files: Offered, json = false): number {
  if (json) process.stdout.write(jsonOf<"commit">(result));
  else if (!result.committed) process.stderr.write(`${printable(result.output)}\nNothing was committed.\n`);
  else {
    process.stderr.write(`${printable(result.output)}\n`);
    const lines = [
      `Committed ${counted(files.length, "file")} as ${result.hash.slice(0, 10)} on ${result.branch ?? "a detached HEAD"}.`,
      ...files.flatMap(({ path, alsoYours }) => (alsoYours ? [`${path} also holds changes of yours.`] : [])),
    ];
    process.stdout.write(`${lines.map(revealedLine).join("\n")}\n`);
  }
  return result.committed ? EXIT.completed : EXIT.failed;
}

export async function commit(args: string[]): Promise<number> {
  const { flags, operands: typed } = parseCommand("commit", args);
  return withChat(flags, async (runtime, chat) => {
    const [chatId, wanted] = [chat.id, changedPaths(typed, chat)];
    const draft = await runtime.call("commit.draft", { chatId });
    if (!draft.available) throw usageError(draft.reason);
    const files = wanted ? await choose(runtime, chatId, draft.files, wanted) : draft.files;
    if (!files.length)
      return report({ committed: false, output: "None of this chat's files differs from HEAD." }, files, flags.json);

    const { message = draft.message, branch } = flags;
    const paths = files.map(({ path }) => path);
    // Closing the runtime ends the hooks, and waits until a new branch has been taken back.
    const stopped = new Promise<number>((resolve) => onStopRequest(() => resolve(EXIT.cancelled)));
    const created = runtime.call("commit.create", { chatId, paths, message, branch });
    return Promise.race([stopped, created.then((result) => report(result, files, flags.json))]);
  });
}
