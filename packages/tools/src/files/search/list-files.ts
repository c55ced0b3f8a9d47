import { withEngine } from "./search.ts";

const MAX_FILES = 200_000;
const MAX_SECONDS = 3;

/** The files of a folder that no ignore file excludes. In a huge or slow one it stops early, and says so. */
export function listFiles(folder: string): Promise<{ files: string[]; partial: boolean }> {
  const timeout = AbortSignal.timeout(MAX_SECONDS * 1000);
  return withEngine(async (engine) => {
    const files: string[] = [];
    try {
      for await (const file of engine.list(folder, timeout)) {
        if (files.push(file) === MAX_FILES) return { files, partial: true };
      }
    } catch (error) {
      if (!timeout.aborted) throw error;
    }
    return { files, partial: timeout.aborted };
  });
}
