import type { ChangedFile } from "../work.ts";

/** How these changes made the checks easier to pass, a sentence each. */
export async function weakenings(_files: readonly ChangedFile[]): Promise<string[]> {
  return [];
}
