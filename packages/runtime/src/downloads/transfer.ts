import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { codeOf, TillerError } from "@tiller/protocol";
import { sleep } from "../time/clock.ts";
import { assertRoom } from "./drive.ts";
import { describeRemote, type HubRequest, type RemoteFile, readRemote } from "./hub.ts";
import { PassingProblem } from "./problems.ts";
import type { Progress } from "./progress.ts";
import type { Unfinished } from "./unfinished.ts";

const LONGEST_WAIT_MS = 60_000;
const READ_BYTES = 2 ** 20;
const RENAME_TRIES = 20;

export interface Transfer extends HubRequest {
  readonly folder: string;
  readonly unfinished: Unfinished;
  readonly progress: Progress;
}

/** Gives up after `HTTP_RETRIES` retries in a row that got no further, so a long download outlasts many cuts. */
async function persisting<Result>(transfer: Transfer, attempt: () => Promise<Result>): Promise<Result> {
  const { settings, signal, unfinished } = transfer;
  let furthest = unfinished.bytes;
  for (let retries = 0; ; retries++) {
    try {
      return await attempt();
    } catch (error) {
      signal.throwIfAborted();
      if (unfinished.bytes > furthest) [furthest, retries] = [unfinished.bytes, 0];
      if (!(error instanceof PassingProblem) || retries >= settings.HTTP_RETRIES) throw error;
      await sleep(Math.min(LONGEST_WAIT_MS, error.waitMs ?? settings.RETRY_DELAY * 1000 * 2 ** retries), signal);
    }
  }
}

function damaged({ unfinished, source }: Transfer): TillerError {
  unfinished.discard();
  const what = `What arrived of ${source.file} does not match the hub's size and SHA-256, so it was deleted.`;
  return new TillerError("unavailable", `${what} Try again. If it happens again, check the proxy and the drive.`);
}

async function receive(transfer: Transfer, remote: RemoteFile): Promise<void> {
  const { unfinished, progress } = transfer;
  if (unfinished.bytes === remote.bytes) return;
  progress.begin("connecting", unfinished.bytes, remote.bytes);
  const { start, chunks } = await readRemote(transfer, remote, unfinished.bytes);
  progress.begin("downloading", start, remote.bytes);
  let received = start;
  const file = await open(unfinished.part, start === 0 ? "w" : "a");
  try {
    for await (const chunk of chunks) {
      received += chunk.length;
      if (received > remote.bytes) break;
      await file.writeFile(chunk);
      progress.add(chunk.length);
    }
  } finally {
    await file.close();
  }
  if (received > remote.bytes) throw damaged(transfer);
  if (received < remote.bytes) throw new PassingProblem("The download ended early. Resume it.");
}

/** Reads the file back, so that what was written before a crash is checked too. */
async function verify(transfer: Transfer, remote: RemoteFile): Promise<void> {
  const { unfinished, progress, signal } = transfer;
  progress.begin("verifying", 0, remote.bytes);
  const digest = createHash("sha256");
  const file = await open(unfinished.part, "r+");
  try {
    await file.sync();
    const buffer = Buffer.allocUnsafe(READ_BYTES);
    for (let read = await file.read(buffer); read.bytesRead > 0; read = await file.read(buffer)) {
      signal.throwIfAborted();
      digest.update(buffer.subarray(0, read.bytesRead));
      progress.add(read.bytesRead);
    }
  } finally {
    await file.close();
  }
  if (digest.digest("hex") !== remote.sha256) throw damaged(transfer);
}

/** On Windows a virus scanner holds a new file for a moment. */
async function giveName({ unfinished, signal }: Transfer): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await rename(unfinished.part, unfinished.target);
    } catch (error) {
      if (tries === RENAME_TRIES || !/^(EPERM|EBUSY)$/.test(codeOf(error) ?? "")) throw error;
      await sleep(250, signal);
    }
  }
}

/** From wherever the last attempt stopped, to a verified file under its name. The caller holds the lock. */
export async function runTransfer(transfer: Transfer): Promise<void> {
  const { unfinished, folder } = transfer;
  const remote = await persisting(transfer, () => describeRemote(transfer));
  unfinished.aimAt(remote);
  await assertRoom(folder, remote.bytes, unfinished.bytes);
  unfinished.keepNote(remote);
  await persisting(transfer, () => receive(transfer, remote));
  await verify(transfer, remote);
  // A file that the user has put there meanwhile is theirs.
  if (!existsSync(unfinished.target)) await giveName(transfer);
  unfinished.discard();
}
