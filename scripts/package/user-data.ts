import { existsSync, mkdirSync, renameSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { PORTABLE_DATA } from "../../packages/runtime/src/settings/folders.ts";

/** What a portable app keeps beside itself. */
export const USER_FILES = [PORTABLE_DATA, ".env", "mcp.json", "provider_registry.json", "prompts", "models"];

function move(from: string, to: string): void {
  for (const name of USER_FILES.filter((one) => existsSync(join(from, one)))) {
    if (existsSync(join(to, name))) throw new Error(`Both ${from} and ${to} hold "${name}". Move one of them away.`);
    mkdirSync(to, { recursive: true });
    renameSync(join(from, name), join(to, name));
  }
}

/** Someone may have used the last build where it lies. Their chats and keys must be neither deleted nor shipped. */
export async function withUserDataAside(unpacked: string, work: () => Promise<void>): Promise<void> {
  const aside = `${unpacked}-kept`;
  move(unpacked, aside);
  try {
    await work();
  } finally {
    move(aside, unpacked);
    if (existsSync(aside)) rmdirSync(aside);
  }
}
