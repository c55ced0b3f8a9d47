import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";

const REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct";

/** The default model's own chat template has no place for tools. */
export const TOOL_TEMPLATE: string = join(import.meta.dirname, "tool-template.jinja");

function cacheFolder(): string {
  if (process.platform === "win32") return process.env.LOCALAPPDATA ?? join(homedir(), "AppData", "Local");
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches");
  return process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
}

/** The path of the default model, which is downloaded and converted the first time. */
export async function prepareModel(): Promise<string> {
  const folder = join(cacheFolder(), "tiller-live");
  const model = join(folder, "SmolLM2-135M-Instruct-tools-Q8_0.gguf");
  if (existsSync(model)) return model;

  console.error(`Downloading ${REPOSITORY} (270 MB) and converting it into ${folder}…`);
  mkdirSync(folder, { recursive: true });
  const isWindows = process.platform === "win32";
  const venv = join(folder, "venv");
  const python = join(venv, isWindows ? "Scripts" : "bin", "python");
  const run = execa({ stdio: "inherit" });
  await run(isWindows ? "python" : "python3", ["-m", "venv", venv]);
  await run(python, ["-m", "pip", "install", "--quiet", "-r", join(import.meta.dirname, "requirements.txt")]);
  await run(python, [join(import.meta.dirname, "convert.py"), REPOSITORY, model]);
  return model;
}
