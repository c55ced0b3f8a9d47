import type { ChatState, ContextServices, Model } from "@tiller/agent";
import type { BlobStore } from "@tiller/store";
import type { Settings } from "../settings/schema.ts";

interface ContextParts {
  readonly settings: Settings;
  readonly blobs: BlobStore;
}

/** Called once for a runtime. What it returns is called for each turn. */
export function createContextServices({ settings }: ContextParts): (chat: ChatState, model: Model) => ContextServices {
  return () => ({ keepLast: settings.SUMMARY_KEEP_LAST });
}
