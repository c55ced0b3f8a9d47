import type { Logger } from "@tiller/diagnostics";
import type { Shell } from "@tiller/shell";
import type { BlobStore, Store } from "@tiller/store";
import type { Boundary } from "@tiller/workspace";
import type { Briefings } from "./briefing/briefings.ts";
import type { PromptFor } from "./briefing/prompt.ts";
import type { Browser } from "./browser/browser.ts";
import type { LazyLedgers } from "./changes/lazy-ledgers.ts";
import type { Embedder } from "./embed/embedder.ts";
import type { Extensions } from "./extensions/extensions.ts";
import type { McpServers } from "./mcp/mcp-servers.ts";
import type { Memory } from "./memory/memory.ts";
import type { Models } from "./models/models.ts";
import type { Profiles } from "./models/profiles.ts";
import type { RuleBook } from "./permissions/rule-book.ts";
import type { RunLogs } from "./run-log/run-logs.ts";
import type { Configuration } from "./settings/load.ts";
import type { Settings } from "./settings/schema.ts";
import type { Storage } from "./storage/storage.ts";
import type { Verifications } from "./verification/verifications.ts";
import type { Web } from "./web/web.ts";

/** What lives as long as the runtime. */
export interface BaseParts {
  readonly settings: Settings;
  readonly env: NodeJS.ProcessEnv;
  readonly profiles: Profiles;
  readonly models: Models;
  readonly promptFor: PromptFor;
  readonly shell: Shell;
  readonly blobs: BlobStore;
  readonly rules: RuleBook;
  readonly ledgers: LazyLedgers;
  readonly runLogs: RunLogs;
  readonly configuration: Configuration;
  readonly storage: Storage;
  readonly store: Store;
  readonly logger: Logger;
  readonly verifications: Verifications;
  boundaryOf(root: string): Boundary;
  notify(chatId: string, text: string): void;
}

/** With the features that are built on the rest. */
export interface Parts extends BaseParts {
  readonly embedder?: Embedder | undefined;
  readonly memory: Memory;
  readonly mcp: McpServers;
  readonly extensions: Extensions;
  readonly browser: Browser;
  readonly web: Web;
  readonly briefings: Briefings;
}
