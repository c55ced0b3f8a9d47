import type { methodParams } from "../methods.ts";
import { appResults } from "./app.ts";
import { attachmentResults } from "./attachments.ts";
import { briefingResults } from "./briefing.ts";
import { browserResults } from "./browser.ts";
import { changeResults } from "./changes.ts";
import { chatResults } from "./chats.ts";
import { downloadResults } from "./downloads.ts";
import { extensionResults } from "./extensions.ts";
import type { Inferred, ResultSchemas } from "./inference.ts";
import { inspectorResults } from "./inspector.ts";
import { jobResults } from "./jobs.ts";
import { libraryResults } from "./library.ts";
import { mcpResults } from "./mcp.ts";
import { memoryResults } from "./memory.ts";
import { pagingResults } from "./paging.ts";
import { permissionResults } from "./permissions.ts";
import { preferenceResults } from "./preferences.ts";
import { profileResults } from "./profiles.ts";
import { turnResults } from "./turns.ts";
import { verificationResults } from "./verification.ts";

export * from "./app.ts";
export * from "./attachments.ts";
export * from "./briefing.ts";
export * from "./browser.ts";
export * from "./changes.ts";
export * from "./chats.ts";
export * from "./downloads.ts";
export * from "./extensions.ts";
export * from "./inspector.ts";
export * from "./jobs.ts";
export * from "./library.ts";
export * from "./mcp.ts";
export * from "./memory.ts";
export * from "./paging.ts";
export * from "./permissions.ts";
export * from "./preferences.ts";
export * from "./profiles.ts";
export * from "./terminals.ts";
export * from "./turns.ts";
export * from "./verification.ts";

export const methodResults = {
  ...appResults,
  ...attachmentResults,
  ...briefingResults,
  ...browserResults,
  ...changeResults,
  ...chatResults,
  ...downloadResults,
  ...extensionResults,
  ...inspectorResults,
  ...jobResults,
  ...libraryResults,
  ...mcpResults,
  ...memoryResults,
  ...pagingResults,
  ...permissionResults,
  ...preferenceResults,
  ...profileResults,
  ...turnResults,
  ...verificationResults,
} satisfies ResultSchemas<typeof methodParams>;
export type MethodResults = Inferred<typeof methodResults>;
