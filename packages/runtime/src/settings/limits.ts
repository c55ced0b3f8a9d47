import type { Services } from "@tiller/agent";
import type { Settings } from "./schema.ts";
import { unlessNone } from "./values.ts";

export function limitsFrom(settings: Settings): Services["limits"] {
  return {
    turn: {
      maxSteps: settings.MAX_LOOPS,
      maxToolCalls: unlessNone(settings.MAX_TOOL_CALLS),
      maxOutputTokens: unlessNone(settings.MAX_TURN_OUTPUT_TOKENS),
      maxTokens: unlessNone(settings.MAX_TURN_TOKENS),
      timeoutSeconds: unlessNone(settings.TURN_TIMEOUT),
    },
    maxRetries: settings.MAX_RETRIES,
    retryDelayMs: settings.RETRY_DELAY * 1000,
    maxRecoveries: settings.SELF_CORRECTION_RETRY_LIMIT,
    loops: {
      window: settings.TOOL_LOOP_WINDOW,
      mutating: settings.TOOL_LOOP_LIMIT_MUTATING,
      readOnly: settings.TOOL_LOOP_LIMIT_READONLY,
    },
    strict: settings.STRICT_MODE,
    maxParallelCalls: settings.MAX_PARALLEL_TOOL_CALLS,
    maxReplyChars: settings.STREAM_TEXT_MAX_CHARS,
  };
}
