import type { ContextServices } from "@tiller/agent";
import type { BlobStore } from "@tiller/store";
import { storeOutput } from "../fit-to-window.ts";
import { readPrompt } from "../prompt.ts";
import { appFolder, dataFolder } from "../settings/folders.ts";
import type { Settings } from "../settings/schema.ts";
import { unlessNone } from "../settings/values.ts";

interface ContextParts {
  readonly settings: Settings;
  readonly env: NodeJS.ProcessEnv;
  readonly blobs: BlobStore;
}

export function createContextServices({ settings, env, blobs }: ContextParts): ContextServices {
  let tokenizer: ReturnType<ContextServices["tokenizer"]> | undefined;
  return {
    keepLast: settings.SUMMARY_KEEP_LAST,
    compactAt: settings.SESSION_SIZE,
    reservedTokens: settings.SUMMARY_RESERVED_TOKENS,
    maxMessages: unlessNone(settings.MAX_HISTORY_MESSAGES) ?? Number.POSITIVE_INFINITY,
    tokenizer() {
      tokenizer ??= import("./tokenizer.ts").then(({ createTokenizer }) => createTokenizer());
      return tokenizer;
    },
    summaryPrompt: () => readPrompt({ data: dataFolder(env), app: appFolder() }, "prompts/summary.md"),
    store: (text) => storeOutput(text, blobs),
  };
}
