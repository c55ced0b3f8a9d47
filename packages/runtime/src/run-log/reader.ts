import { createReadStream } from "node:fs";
import {
  codeOf,
  MAX_ENVELOPE_DEPTH,
  messageOf,
  parseJson,
  type RequestSent,
  RUN_LOG_FORMAT,
  RUN_LOG_VERSION,
  splitLines,
  TillerError,
} from "@tiller/protocol";
import { LogEvent } from "@tiller/protocol/events";
import { RunHeader, RunNote } from "@tiller/protocol/run-log";

export type RunLogLine =
  | { kind: "header"; header: RunHeader }
  /** `raw` also has the fields that this version does not know. */
  | { kind: "event"; event: LogEvent; raw: object }
  | { kind: "note"; note: RunNote }
  /** `torn`: the file ends in the middle of it. */
  | { kind: "torn" | "damaged"; line: number }
  /** A later version may have written it. */
  | { kind: "unknown"; line: number; type: string; raw: object };

const WHY_UNREADABLE: Record<string, string> = {
  ENOENT: "it does not exist",
  EISDIR: "it is a folder",
  EACCES: "you may not read it",
};

/** A line too long to hold is given as undefined. */
async function* linesOf(path: string): AsyncGenerator<{ text: string | undefined; isWhole: boolean }> {
  const ready: (string | undefined)[] = [];
  const take = splitLines(
    (text) => ready.push(text),
    () => ready.push(undefined),
  );
  try {
    for await (const chunk of createReadStream(path)) {
      take(chunk);
      for (const text of ready.splice(0)) yield { text, isWhole: true };
    }
  } catch (error) {
    const why = WHY_UNREADABLE[codeOf(error) ?? ""] ?? messageOf(error);
    throw new TillerError("invalid_request", `${path} cannot be read: ${why}.`);
  }
  take(Buffer.from("\n"));
  for (const text of ready) yield { text, isWhole: false };
}

function objectIn(text: string | undefined): Record<string, unknown> | undefined {
  try {
    // Trimming also takes off a BOM.
    const value: unknown = parseJson(text?.trim() ?? "", MAX_ENVELOPE_DEPTH);
    return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

function headerIn(text: string | undefined, path: string): RunHeader {
  const raw = objectIn(text);
  const refuse = (why: string): TillerError => new TillerError("invalid_request", `${path} ${why}`);
  if (raw?.format !== RUN_LOG_FORMAT) {
    if (!raw && text?.includes(RUN_LOG_FORMAT))
      throw refuse("cannot be shown: its first line is cut off, or is not one JSON object ending in LF or CRLF.");
    throw refuse("is not a Tiller run log: it does not begin with a run log's header, as one line of JSON in UTF-8.");
  }
  if (Number(raw.formatVersion) > RUN_LOG_VERSION) {
    throw refuse(
      `is in run log format ${raw.formatVersion}, and this Tiller reads up to ${RUN_LOG_VERSION}. Update Tiller.`,
    );
  }
  const header = RunHeader.safeParse(raw);
  if (!header.success)
    throw refuse(`cannot be shown: ${header.error.issues[0]?.path.join(".")} in its header is wrong.`);
  return header.data;
}

function recordIn(raw: Record<string, unknown> | undefined, line: number): RunLogLine {
  if (typeof raw?.type !== "string") return { kind: "damaged", line };
  if (raw.seq === undefined) {
    const note = RunNote.safeParse(raw);
    if (note.success) return { kind: "note", note: note.data };
  } else {
    const event = LogEvent.safeParse(raw);
    if (event.success) return { kind: "event", event: event.data, raw };
  }
  return { kind: "unknown", line, type: raw.type, raw };
}

/** Holds one line at a time. Throws a TillerError if the file is not a run log that this version can read. */
export async function* readRunLog(path: string): AsyncGenerator<RunLogLine> {
  let [line, hasHeader] = [0, false];
  for await (const { text, isWhole } of linesOf(path)) {
    line++;
    if (text?.trim() === "") continue;
    const raw = hasHeader ? objectIn(text) : undefined;
    // Logs may have been joined into one file.
    if (!hasHeader || raw?.format === RUN_LOG_FORMAT) yield { kind: "header", header: headerIn(text, path) };
    else yield raw || isWhole ? recordIn(raw, line) : { kind: "torn", line };
    hasHeader = true;
  }
  if (!hasHeader) throw new TillerError("invalid_request", `${path} is empty, so it is not a Tiller run log.`);
}

/** The whole request again, from its record and the whole request of the same purpose before it. */
function rebuildRequest(sent: RequestSent, previous: RequestSent | undefined): RequestSent {
  return {
    ...sent,
    system: sent.system ?? previous?.system,
    tools: sent.tools ?? previous?.tools,
    messages: sent.messages.flatMap((piece) =>
      Array.isArray(piece) ? (previous?.messages.slice(...piece) ?? []) : [piece],
    ),
  };
}

/** Each request of a run log, whole. Throws at a line that may have been a request, as later ones build on it. */
export async function* readRequests(path: string): AsyncGenerator<RequestSent> {
  const latest = new Map<RequestSent["purpose"], RequestSent>();
  for await (const entry of readRunLog(path)) {
    if (entry.kind === "damaged" || (entry.kind === "unknown" && entry.type === "request.sent")) {
      throw new TillerError(
        "conflict",
        `Line ${entry.line} of ${path} is damaged, so no later request can be rebuilt.`,
      );
    }
    if (entry.kind !== "note" || entry.note.type !== "request.sent") continue;
    const request = rebuildRequest(entry.note, latest.get(entry.note.purpose));
    latest.set(request.purpose, request);
    yield request;
  }
}
