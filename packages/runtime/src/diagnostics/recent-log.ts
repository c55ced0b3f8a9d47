import { closeSync, openSync } from "node:fs";
import { linesFromEnd } from "../run-log/lines-from-end.ts";
import { cluesIn } from "./clues.ts";

const SHOWN = 60;

const TEXT_LINE = /^(\d[\d:.TZ-]{23}) (DEBUG|INFO|WARN|ERROR) (runtime|gateway): (.*)$/s;
const JSON_LINE = /^\{"at":"([\d:.TZ-]{24})","level":"(\w{4,5})","source":"(runtime|gateway)","message":"(.*)$/s;
/** A message begins with our own plain words. What it quotes comes after a colon, a bracket, a quote or a slash. */
const OWN_WORDS = /^(?:[A-Za-z][A-Za-z'.,]{0,30}(?: |$|(?=[:"]))){0,12}/;

function outline(line: string): string | undefined {
  const [, at, level, source, rest = ""] = TEXT_LINE.exec(line) ?? JSON_LINE.exec(line) ?? [];
  if (!level) return undefined;
  const clues = cluesIn(rest);
  return `${at} ${level.toUpperCase()} ${source}: ${OWN_WORDS.exec(rest)?.[0].trim()}${clues.length ? ` [${clues.join(", ")}]` : ""}`;
}

function lastLines(file: string): string[] {
  let fd: number | undefined;
  try {
    fd = openSync(file, "r");
    const lines: (string | undefined)[] = [];
    for (const { text } of linesFromEnd(fd)) if (lines.unshift(outline(text)) > SHOWN) break;
    return lines.filter((line) => line !== undefined);
  } catch {
    return [];
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

/** The end of the app's log, in either format, without the values that its lines carry. */
export function recentLog(file: string): string[] {
  return [...lastLines(`${file}.1`), ...lastLines(file)].slice(-SHOWN);
}
