import { closeSync, constants, fstatSync, ftruncateSync, mkdirSync, openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import { codeOf, RUN_LOG_FORMAT, RUN_LOG_VERSION } from "@tiller/protocol";
import { linesFromEnd } from "./lines-from-end.ts";

const { O_APPEND, O_CREAT, O_EXCL, O_RDWR, O_NOFOLLOW = 0, O_NONBLOCK = 0 } = constants;

const SIGNATURE = `{"format":"${RUN_LOG_FORMAT}",`;
const OWN_BEGINNING = `${SIGNATURE}"formatVersion":${RUN_LOG_VERSION},`;
const NAME = /^run-[\w-]+\.jsonl$/;

export const fileNameOf = (turnId: string): string => `run-${turnId}.jsonl`;
export const isRunLogName = (name: string): boolean => NAME.test(name);

function beginningOf(fd: number, length = SIGNATURE.length): string {
  const bytes = Buffer.alloc(length);
  return bytes.toString("utf8", 0, readSync(fd, bytes, 0, bytes.length, 0));
}

function firstSeqIn(lines: Iterable<{ text: string }>): number {
  for (const { text } of lines) {
    const seq = /^\{"seq":(\d+),/.exec(text)?.[1];
    if (seq) return Number(seq);
  }
  return 0;
}

/** `lastSeq` is of the last event in the file, and 0 if it has none. */
export interface OpenLog {
  readonly fd: number;
  readonly isEmpty: boolean;
  readonly lastSeq: number;
}

/** Fails if anything has the name already. */
export function createLogFile(path: string): OpenLog {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  return { fd: openSync(path, O_RDWR | O_APPEND | O_CREAT | O_EXCL, 0o600), isEmpty: true, lastSeq: 0 };
}

/** Opens a log to go on with it, less the half line that a crash may have left. */
export function reopenLogFile(path: string): OpenLog {
  let fd: number;
  try {
    fd = openSync(path, O_RDWR | O_NOFOLLOW | O_NONBLOCK);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return createLogFile(path);
    throw error;
  }
  try {
    // A crash can tear the header too.
    if (!SIGNATURE.startsWith(beginningOf(fd))) throw new Error(`${path} is not a run log`);
    if (!OWN_BEGINNING.startsWith(beginningOf(fd, OWN_BEGINNING.length)))
      throw new Error(`${path} was begun in the format of another version of Tiller`);
    const lines = linesFromEnd(fd);
    const wholeBytes: number = lines.next().value.start;
    const lastSeq = firstSeqIn(lines);
    ftruncateSync(fd, wholeBytes);
    // Windows cannot shorten a file that is open for appending, so that takes a second handle.
    return {
      fd: openSync(path, O_RDWR | O_APPEND | O_NOFOLLOW),
      isEmpty: !wholeBytes,
      lastSeq,
    };
  } finally {
    closeSync(fd);
  }
}

/** `open`: its turn is running, or may be resumed. */
export function stateOfLogFile(path: string): "foreign" | "open" | "ended" {
  const fd = openSync(path, constants.O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  try {
    if (!fstatSync(fd).isFile() || beginningOf(fd) !== SIGNATURE) return "foreign";
    const [, last] = linesFromEnd(fd);
    return last?.text.startsWith('{"type":"run.ended"') ? "ended" : "open";
  } finally {
    closeSync(fd);
  }
}

/** False also if it is missing, or cannot be read. */
export function isUnended(path: string): boolean {
  try {
    return stateOfLogFile(path) === "open";
  } catch {
    return false;
  }
}
