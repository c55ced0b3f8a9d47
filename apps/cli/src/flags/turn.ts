import { LOG_LEVELS } from "@tiller/diagnostics";
import { ACCEPTANCE_MODES, type ChatOptions, GUARDS, type MethodParams, SUBAGENT_MODES } from "@tiller/protocol";
import { usageError } from "../exit-status.ts";
import type { SETTING_FLAGS, TURN_FLAGS } from "../surface/shared-flags.ts";
import { hasTerminal } from "../terminal/prompt.ts";
import { turnLimits } from "./limits.ts";
import { modelSettings } from "./model.ts";
import type { Values } from "./parse.ts";
import { choice } from "./values.ts";

type TurnFlags = Values<typeof TURN_FLAGS>;

type TurnOptions = Omit<MethodParams<"turns.resume">, "chatId">;

export function turnOptions(flags: TurnFlags): TurnOptions {
  return {
    yes: flags.yes,
    allow: flags.allow?.flatMap((kinds) => kinds.split(",")).map((kind) => choice("--allow", kind, GUARDS)),
    ...turnLimits(flags),
    unattended: !hasTerminal(),
  };
}

export function chatOptions({ acceptance, subagents }: TurnFlags): ChatOptions | undefined {
  if (acceptance === undefined && subagents === undefined) return undefined;
  return {
    acceptance: acceptance === undefined ? undefined : choice("--acceptance", acceptance, ACCEPTANCE_MODES),
    subagents: subagents === undefined ? undefined : choice("--subagents", subagents, SUBAGENT_MODES),
  };
}

/** The flags as the settings that they stand for. */
export function flagSettings(flags: Values<typeof SETTING_FLAGS>): Record<string, string | undefined> {
  const { protect, "log-format": format, "log-level": level } = flags;
  // As an unset variable in a script gives. It must not pass for a protection.
  if (protect?.some((glob) => !glob.trim())) throw usageError("--protect is empty.");
  return {
    ...modelSettings(flags),
    PROTECTED_PATHS: protect?.join("\n"),
    LOG_FORMAT: format === undefined ? undefined : choice("--log-format", format.toLowerCase(), ["text", "json"]),
    LOG_LEVEL:
      level === undefined
        ? undefined
        : choice("--log-level", level.toLowerCase().replace(/^warning$/, "warn"), LOG_LEVELS),
  };
}
