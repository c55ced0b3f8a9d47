import { readdirSync } from "node:fs";
import { join } from "node:path";
import { CHECK_TRACE } from "./job.ts";

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // It is a file, or is being removed.
    return [];
  }
}

/** What dead runtimes left in the folder of sandboxes and copies, and any copy of the living one's that a check ran on. */
export function leftoversIn(sessions: string, runtimePid: number | undefined): string[] {
  const holdsTrace = (folder: string, depth: number): boolean =>
    namesIn(folder).some((name) => name === CHECK_TRACE || (depth > 0 && holdsTrace(join(folder, name), depth - 1)));
  return namesIn(sessions).filter(
    (name) => /^\d+-/.test(name) && (!name.startsWith(`${runtimePid}-`) || holdsTrace(join(sessions, name), 4)),
  );
}
