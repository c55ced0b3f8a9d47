import { cpSync, existsSync, globSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadConfiguration } from "../../packages/runtime/src/settings/load.ts";

/**
 * Copies what picks a model and its prompts from the user's data folder into `home`, and gives the environment in which
 * Tiller writes only there. The model can read neither the user's data nor `hidden`.
 */
export function borrowSettings(env: NodeJS.ProcessEnv, home: string, hidden: readonly string[]): NodeJS.ProcessEnv {
  const { settings, folders } = loadConfiguration(env);
  const users = (path: string): string => resolve(folders.data, path);
  const profiles = users(settings.MODEL_PROFILE_CONFIG_PATH);
  const envFile = env.TILLER_HOME || existsSync(users(".env")) ? users(".env") : join(folders.app, ".env");
  const keyFiles = globSync(["secrets.json", "secrets-*.key"], { cwd: folders.data });
  const copies: [from: string, name: string][] = [
    [profiles, "config.json"],
    [envFile, ".env"],
    ...[...keyFiles, "prompts"].map((name): [string, string] => [users(name), name]),
  ];
  for (const [from, name] of copies)
    if (existsSync(from)) cpSync(from, join(home, name), { recursive: true, dereference: true });
  // Gigabytes, so they are linked. A junction needs no privilege on Windows.
  if (existsSync(users("models"))) symlinkSync(users("models"), join(home, "models"), "junction");

  const registry = users(settings.PROVIDER_REGISTRY_PATH);
  return {
    ...env,
    ...(existsSync(registry) && { PROVIDER_REGISTRY_PATH: registry }),
    ...(settings.PROMPT_PATH && { PROMPT_PATH: users(settings.PROMPT_PATH) }),
    TILLER_HOME: home,
    CHECKPOINT_BACKEND: "sqlite",
    CHECKPOINT_SQLITE_PATH: "checkpoints.sqlite",
    MODEL_PROFILE_CONFIG_PATH: "config.json",
    LOG_FILE: "logs/agent.log",
    RUN_LOG_DIR: "runs",
    HIDDEN_PATHS: [
      ...settings.HIDDEN_PATHS.map(users),
      folders.data,
      users(settings.CHECKPOINT_SQLITE_PATH),
      ...hidden,
    ].join(";"),
    // A team's lessons must neither help a task nor be learned from one.
    MEMORY: "off",
    ENABLE_APPROVALS: "true",
  };
}
