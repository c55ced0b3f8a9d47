import { createReadStream } from "node:fs";
import { type FileHandle, mkdir, open, realpath } from "node:fs/promises";
import { dirname } from "node:path";
import { codeOf, type MethodResults, messageOf } from "@tiller/protocol";
import { isInside, type Runtime } from "@tiller/runtime";
import { usageError } from "../exit-status.ts";

/** A turn's run log, at the path of `--output`. */
interface RunLogCopy {
  /** Keeps up with the log, so that a kill leaves what there was. */
  follow(turn: MethodResults["turns.start"]): void;
  /** Copies the rest, once the turn is over. */
  finish(turn: MethodResults["turns.start"]): Promise<void>;
}

/** So that it is known before the work. */
export async function assertKeepsRunLogs(runtime: Runtime): Promise<void> {
  if ((await runtime.call("runtime.info", {})).runLogFolder === null)
    throw usageError(
      "--output has no run log to copy, as CHECKPOINT_BACKEND=memory keeps none. Leave out one of them.",
    );
}

export function runLogCopy(runtime: Runtime, output: string): RunLogCopy {
  let file: FileHandle | undefined;
  let copied = 0;
  let copying: Promise<unknown> = Promise.resolve();
  let unsubscribe = (): void => {};

  async function locate({ chatId, id: turnId }: MethodResults["turns.start"]): Promise<string | null> {
    return (await runtime.call("runs.locate", { chatId, turnId })).path;
  }

  async function copyNews(log: string): Promise<void> {
    for await (const chunk of createReadStream(log, { start: copied })) {
      if (!file) await mkdir(dirname(output), { recursive: true });
      file ??= await open(output, "wx", 0o600);
      for (let done = 0; done < chunk.length; ) {
        const { bytesWritten } = await file.write(chunk, done);
        done += bytesWritten;
        copied += bytesWritten;
      }
    }
  }

  /** What fails here is tried again at the end, and reported then. */
  function inOrder(work: () => Promise<void>): void {
    copying = copying.then(work).catch(() => {});
  }

  return {
    follow: (turn) =>
      inOrder(async () => {
        const { workspace } = await runtime.call("chats.get", { chatId: turn.chatId });
        // A file that grew in the workspace would pass for the agent's change.
        const log = isInside(workspace, await realpath(dirname(output))) ? null : await locate(turn);
        if (log === null) return;
        unsubscribe = runtime.subscribe(({ method, params }) => {
          if (method === "event" && params.seq) inOrder(() => copyNews(log));
        });
        await copyNews(log);
      }),
    async finish(turn) {
      await copying;
      unsubscribe();
      await copying;
      const log = await locate(turn);
      try {
        if (log === null) throw new Error("the turn has no run log");
        await copyNews(log);
      } catch (error) {
        const why = codeOf(error) === "EEXIST" ? "something has taken the name meanwhile" : messageOf(error);
        throw new Error(`${output} was not written: ${why}.${log === null ? "" : ` The run log is at ${log}`}`);
      } finally {
        await file?.close();
      }
    },
  };
}
