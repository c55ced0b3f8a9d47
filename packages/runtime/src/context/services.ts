import type { ContextServices } from "@tiller/agent";
import type { BlobStore } from "@tiller/store";
import { readStoredText } from "../attachments/stored.ts";
import { readPrompt } from "../briefing/prompt.ts";
import { findFolders } from "../settings/folders.ts";
import type { Settings } from "../settings/schema.ts";
import { unlessNone } from "../settings/values.ts";
import { storeOutput } from "../toolbox/fit-to-window.ts";

interface ContextParts {
  readonly settings: Settings;
  readonly env: NodeJS.ProcessEnv;
  readonly blobs: BlobStore;
}

export function createContextServices({ settings, env, blobs }: ContextParts): ContextServices {
  let tokenizer: ReturnType<ContextServices["tokenizer"]> | undefined;
  return {
    get keepLast() {
      return settings.SUMMARY_KEEP_LAST;
    },
    get compactAt() {
      return settings.SESSION_SIZE;
    },
    get reservedTokens() {
      return settings.SUMMARY_RESERVED_TOKENS;
    },
    get maxMessages() {
      return unlessNone(settings.MAX_HISTORY_MESSAGES) ?? Number.POSITIVE_INFINITY;
    },
    tokenizer() {
      tokenizer ??= import("./tokenizer.ts").then(({ createTokenizer }) => createTokenizer());
      return tokenizer;
    },
    summaryPrompt: () => readPrompt(findFolders(env), "prompts/summary.md"),
    read: (blob, bytes) => readStoredText(blobs, blob, 0, bytes),
    store: (text) => storeOutput(text, blobs),
  };
}
