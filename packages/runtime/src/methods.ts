import { homedir } from "node:os";
import type { Methods, RuntimeInfo } from "@tiller/protocol";
import { createAttachmentMethods } from "./attachments/methods.ts";
import { storedImage } from "./attachments/stored-image.ts";
import { createChangeMethods } from "./changes/methods.ts";
import type { Chats } from "./chats/chats.ts";
import { createChatMethods } from "./chats/methods.ts";
import { createQueueMethods } from "./chats/queue.ts";
import type { Turns } from "./chats/turns.ts";
import type { ModelDownloads } from "./downloads/methods.ts";
import { createInspectorMethods } from "./inspector/methods.ts";
import { createJobMethods } from "./jobs/methods.ts";
import { createKeyMethods } from "./keys/methods.ts";
import type { Library } from "./library/library.ts";
import { createLibraryMethods } from "./library/methods.ts";
import { createModelMethods } from "./models/methods.ts";
import { describeProfile } from "./models/profile.ts";
import { createPagingMethods } from "./paging/methods.ts";
import type { Parts } from "./parts.ts";
import { createPermissionMethods } from "./permissions/methods.ts";
import { createPreferenceMethods } from "./preferences/methods.ts";
import type { Preferences } from "./preferences/preferences.ts";
import { createEvidenceMethods } from "./verification/methods.ts";
import { listFolders } from "./workspaces/folder-listing.ts";

export interface MethodParts extends Parts {
  readonly chats: Chats;
  readonly turns: Turns;
  readonly library: Library;
  readonly downloads: ModelDownloads;
  readonly headless: boolean;
  readonly preferences: Preferences;
  info(): Omit<RuntimeInfo, "model" | "needsSetup">;
}

/** Each method of the protocol, on parameters that have been validated. */
export function createMethods(parts: MethodParts): Methods {
  const { chats, turns, profiles, shell, info } = parts;
  return {
    ...createChatMethods(parts),
    ...createPermissionMethods(parts),
    ...createChangeMethods(parts),
    ...createModelMethods(parts),
    ...createKeyMethods(parts),
    ...createPagingMethods(parts),
    ...createJobMethods(parts),
    ...createInspectorMethods(parts),
    ...createPreferenceMethods(parts),
    ...createLibraryMethods(parts),
    ...createAttachmentMethods(parts),
    ...createEvidenceMethods(parts),
    ...parts.downloads.methods(),
    ...parts.memory.methods(),
    ...parts.mcp.methods(),
    ...parts.extensions.methods(),
    ...parts.browser.methods(),
    ...parts.briefings.methods(),
    ...createQueueMethods(chats, turns, parts.blobs),
    async "diagnostics.report"({ chatId }) {
      const { diagnosticsReport } = await import("./diagnostics/report.ts");
      return { text: await diagnosticsReport(parts, chatId) };
    },
    async "runs.locate"({ chatId, turnId }) {
      const state = chats.stateOf(chatId);
      const turn = state.turns.findLast(({ id }) => turnId === undefined || id === turnId);
      if (turn && turn.id !== state.turn?.id) parts.runLogs.mend(state.created.chatId, turn.id);
      return { path: turn ? await parts.runLogs.locate(turn.id) : null };
    },
    async "runtime.info"() {
      const profile = await profiles.resolve();
      return { ...info(), model: profile ? describeProfile(profile) : null, needsSetup: profiles.needsSetup(profile) };
    },
    "folders.list": ({ path }) => listFolders(path ?? info().defaultWorkspace ?? homedir()),
    "blobs.image": ({ blob }) => storedImage(parts.blobs, blob),
    "tools.list": async (params) => (await import("./toolbox/offered-tools.ts")).offeredTools(parts, params),
    "sandbox.check": ({ again }) => shell.sandboxStatus(again),
  };
}
