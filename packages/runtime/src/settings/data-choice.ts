import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";

export function systemDataFolder(env: NodeJS.ProcessEnv): string {
  if (process.platform === "win32") return join(env.LOCALAPPDATA || join(homedir(), "AppData", "Local"), "Tiller");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "Tiller");
  return join(env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "tiller");
}

/** Makes the folder, and says why nothing can be saved in it. Only trying tells: `access` ignores Windows's ACLs. */
export function whyUnwritable(folder: string): Error | undefined {
  const probe = join(folder, `.probe-${process.pid}`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(probe, "");
    rmSync(probe, { force: true });
    return undefined;
  } catch (error) {
    return error as Error;
  }
}

/** It cannot lie beside the app, since it exists because nothing can be written there. */
function choicesFile(env: NodeJS.ProcessEnv): string {
  return join(systemDataFolder(env), "data-folders.json");
}

function readChoices(env: NodeJS.ProcessEnv): Record<string, unknown> {
  try {
    return { ...JSON.parse(readFileSync(choicesFile(env), "utf8")) };
  } catch {
    // The window asks again.
    return {};
  }
}

/** The data folder that the user chose on this computer for a read-only app folder. */
export function chosenDataFolder(env: NodeJS.ProcessEnv, app: string): string | undefined {
  const chosen = readChoices(env)[app];
  return typeof chosen === "string" && isAbsolute(chosen) ? chosen : undefined;
}

export function rememberDataFolder(env: NodeJS.ProcessEnv, app: string, data: string): void {
  const file = choicesFile(env);
  const draft = `${file}.${process.pid}`;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(draft, `${JSON.stringify({ ...readChoices(env), [app]: data }, null, 2)}\n`);
  renameSync(draft, file);
}
