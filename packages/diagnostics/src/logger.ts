import { appendFileSync, mkdirSync, renameSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { maskSecrets } from "./mask.ts";

export const LOG_LEVELS = ["debug", "info", "warn", "error"] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export type Logger = Record<LogLevel, (message: string, fields?: Record<string, unknown>) => void>;

export interface LogOptions {
  file: string;
  level: LogLevel;
  format: "text" | "json";
  /** The process that writes: `runtime`, `gateway`. */
  source: string;
  /** Read at each write, since keys can be saved while the app runs. */
  secrets?: Iterable<string>;
}

const ROTATE_AT_BYTES = 5 * 1024 * 1024;

function rotate(file: string): void {
  try {
    renameSync(file, `${file}.1`);
  } catch {
    // The other process has just done it, or a viewer holds the file open on Windows. The line still counts.
  }
}

function append(file: string, text: string): void {
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined) mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  else if (size > ROTATE_AT_BYTES) rotate(file);
  appendFileSync(file, text, { mode: 0o600 });
}

export function createLogger({ file, level: threshold, format, source, secrets }: LogOptions): Logger {
  /** A write to a full disk can leave half a line. */
  let mayBeMidLine = false;

  // Each string is masked before it is quoted, as quoting changes a key that has a quote or a backslash in it.
  function masked(_key: string, field: unknown): unknown {
    const value = field instanceof Error ? (field.stack ?? field.message) : field;
    return typeof value === "string" ? maskSecrets(value, secrets) : value;
  }

  function lineOf(level: LogLevel, message: string, fields: Record<string, unknown> | undefined): string {
    const at = new Date().toISOString();
    if (format === "json") return JSON.stringify({ at, level, source, message, ...fields }, masked);
    const text = maskSecrets(message, secrets).replace(/\p{Cc}/gu, (control) => JSON.stringify(control).slice(1, -1));
    return `${at} ${level.toUpperCase()} ${source}: ${text}${fields ? ` ${JSON.stringify(fields, masked)}` : ""}`;
  }

  function writer(level: LogLevel): Logger[LogLevel] {
    if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(threshold)) return () => {};
    return (message, fields) => {
      try {
        append(file, `${mayBeMidLine ? "\n" : ""}${lineOf(level, message, fields)}\n`);
        mayBeMidLine = false;
      } catch (error) {
        // A log that cannot be written must not stop the work that it describes.
        mayBeMidLine ||= (error as NodeJS.ErrnoException).syscall === "write";
      }
    };
  }
  return { debug: writer("debug"), info: writer("info"), warn: writer("warn"), error: writer("error") };
}
