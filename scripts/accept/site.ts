import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { openScreen } from "../../apps/desktop/test/electron.ts";
import { type ScriptedModel, startModel, type TempFolder, tempFolder } from "../../packages/testkit/src/index.ts";
import { type Copy, copyApp } from "./copy.ts";

/** A computer that has never seen Tiller or Node, as far as one can be made in a folder. */
export interface Site extends Copy {
  env: Record<string, string>;
  scratch: TempFolder;
  home: string;
  workspace: TempFolder;
  model: ScriptedModel;
}

export const IS_WINDOWS = process.platform === "win32";
/** The file in `scratch` that appears if anything runs `node` from PATH. */
export const NODE_WAS_RUN = "path/node.was-run";
const FROM_THE_SYSTEM =
  /^(DISPLAY|WAYLAND_DISPLAY|XDG_RUNTIME_DIR|USER|USERNAME|TEMP|TMP|TMPDIR|SystemRoot|SystemDrive|windir|ComSpec|PATHEXT|ProgramData|ProgramFiles)$/i;

function barePath(scratch: TempFolder): string {
  const system32 = join(process.env.SystemRoot ?? "C:\\Windows", "System32");
  if (IS_WINDOWS) return [system32, join(system32, "WindowsPowerShell", "v1.0")].join(delimiter);
  // The system's folders may hold a Node, which this one hides.
  mkdirSync(join(scratch.path, "path"));
  writeFileSync(join(scratch.path, "path", "node"), '#!/bin/sh\n: > "$0.was-run"\nexit 127\n', { mode: 0o755 });
  return [join(scratch.path, "path"), "/usr/bin", "/bin"].join(delimiter);
}

function emptyHome(home: string): Record<string, string> {
  const windows = { APPDATA: join(home, "AppData", "Roaming"), LOCALAPPDATA: join(home, "AppData", "Local") };
  const folders = { HOME: home, ...(IS_WINDOWS ? { USERPROFILE: home, ...windows } : {}) };
  for (const folder of Object.values(folders)) mkdirSync(folder, { recursive: true });
  // The history of the user's own shell is not Tiller's doing.
  return { ...folders, ...(IS_WINDOWS ? {} : { SHELL: "/bin/bash", HISTFILE: "/dev/null" }) };
}

export async function prepareSite(executable: string, ending: AsyncDisposableStack): Promise<Site> {
  const scratch = ending.use(tempFolder());
  const workspace = ending.use(tempFolder({ "notes.txt": "The colour is red.\n" }));
  const model = ending.use(await startModel([]));
  const home = join(scratch.path, "home");
  const env = {
    // Every Linux desktop has this folder. Without one, GLib keeps its session files in the home folder.
    XDG_RUNTIME_DIR: ending.use(tempFolder()).path,
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => FROM_THE_SYSTEM.test(name))),
    XAUTHORITY: process.env.XAUTHORITY ?? join(homedir(), ".Xauthority"),
    ...ending.use(await openScreen()).env,
    ...emptyHome(home),
    PATH: barePath(scratch),
    LANG: "C.UTF-8",
    OPENAI_BASE_URL: model.baseUrl,
    OPENAI_MODEL: "first",
    MODEL_SUPPORTS_IMAGES: "true",
    // Neither the keychain nor the model servers of whoever runs this are touched.
    KEYCHAIN: "off",
    LOCAL_SERVER_PORTS: Array(3).fill(new URL(model.baseUrl).port).join(),
  };
  return { ...copyApp(executable, join(scratch.path, "My Apps ü 工具")), env, scratch, home, workspace, model };
}
