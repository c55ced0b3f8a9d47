import { resolve } from "node:path";
import { createLogger, type Logger } from "@tiller/diagnostics";
import type { RuntimeInfo } from "@tiller/protocol";
import { following } from "./following.ts";
import type { Configuration } from "./load.ts";

export function logOptionsOf({ settings, folders }: Configuration): RuntimeInfo["log"] {
  const level = settings.DEBUG ? "debug" : settings.LOG_LEVEL;
  return { file: resolve(folders.data, settings.LOG_FILE), level, format: settings.LOG_FORMAT };
}

/** Its level and format follow the settings. */
export function createRuntimeLogger(configuration: Configuration, secrets: Iterable<string>): Logger {
  const log = following(configuration, () =>
    createLogger({ ...logOptionsOf(configuration), source: "runtime", secrets }),
  );
  return {
    debug: (...line) => log().debug(...line),
    info: (...line) => log().info(...line),
    warn: (...line) => log().warn(...line),
    error: (...line) => log().error(...line),
  };
}
