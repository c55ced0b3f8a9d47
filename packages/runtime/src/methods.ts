import { homedir } from "node:os";
import { compactOnRequest } from "@tiller/agent";
import type { ChatSummary, Methods, Mode, RuntimeInfo } from "@tiller/protocol";
import { createAttachmentMethods } from "./attachments/methods.ts";
import { withStoredAttachments } from "./attachments/stored.ts";
import { createChangeMethods } from "./changes/methods.ts";
import { optionsOf } from "./chat-options.ts";
import type { Chats } from "./chats/chats.ts";
import { createQueueMethods } from "./chats/queue.ts";
import type { Turns } from "./chats/turns.ts";
import type { ModelDownloads } from "./downloads/methods.ts";
import { listFolders } from "./folder-listing.ts";
import { createInspectorMethods } from "./inspector/methods.ts";
import { createJobMethods } from "./jobs/methods.ts";
import { createKeyMethods } from "./keys/methods.ts";
import type { Library } from "./library/library.ts";
import { createLibraryMethods } from "./library/methods.ts";
import { withoutTokens } from "./masking.ts";
import { createModelMethods } from "./models/methods.ts";
import { describeProfile } from "./models/profile.ts";
import { createPagingMethods } from "./paging/methods.ts";
import { answerApproval, answerElicitation, answerQuestion } from "./permissions/answers.ts";
import { createPreferenceMethods } from "./preferences/methods.ts";
import type { Preferences } from "./preferences/preferences.ts";
import type { Parts } from "./services.ts";
import { storedImage } from "./stored-image.ts";
import { createEvidenceMethods } from "./verification/methods.ts";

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
  const { chats, turns, profiles, rules, shell, headless, info } = parts;
  // A script's `--mode auto` is for that run, and must not loosen the user's next chat.
  function remembering(mode: Mode | undefined, chat: ChatSummary): ChatSummary {
    if (mode && !headless) rules.rememberMode(chat.workspace, mode);
    return chat;
  }

  return {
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
    "tools.list": async (params) => (await import("./offered-tools.ts")).offeredTools(parts, params),
    "sandbox.check": ({ again }) => shell.sandboxStatus(again),

    "chats.list": async ({ limit }) => ({ chats: chats.list(limit) }),
    async "chats.create"({ profileId, effort, acceptance, subagents, remember = true, ...params }) {
      const profile = profileId === undefined ? await profiles.resolve() : await profiles.find(profileId);
      const chosen = await parts.briefings.choose(params);
      const chat = remembering(
        remember && params.workspace ? params.mode : undefined,
        chats.create({ ...params, ...chosen }),
      );
      if (acceptance || subagents) chats.report(chat.id, { type: "options.changed", acceptance, subagents });
      // A chat keeps its model when another becomes the active one, so that a local chat never goes to a hosted one unasked.
      if (!profile || (profile.fromVariable !== null && profileId === undefined && !effort)) return chat;
      chats.report(chat.id, { type: "model.changed", profileId: profile.id, model: profile.fields.model, effort });
      return chats.get(chat.id);
    },
    "chats.get": async ({ chatId }) => chats.get(chatId),
    "chats.setMode": async ({ chatId, mode, remember = true }) =>
      chats.change(chatId, (chat) => {
        if (chat.state.mode !== mode) chat.commit([{ type: "mode.changed", mode }]);
        return remembering(remember ? mode : undefined, chat.summary);
      }),
    "chats.setOptions": async ({ chatId, ...options }) =>
      chats.change(chatId, (chat) => {
        chat.commit([{ type: "options.changed", ...options }]);
        return optionsOf(parts.settings, chat.state.options);
      }),
    "events.read": async ({ chatId, after = 0 }) => {
      const page = chats.read(chatId, after);
      return { ...page, events: withoutTokens(page.events) };
    },

    "turns.start": async (params) => turns.start(withStoredAttachments(parts.blobs, params)),
    "turns.resume": (params) => turns.resume(params),
    "turns.pause": async ({ chatId }) => ({ pausing: turns.pause(chatId) }),
    "chats.compact": ({ chatId, focus }) =>
      turns.between(chatId, {}, ({ chat, services }, signal) => compactOnRequest(chat, services(), focus, signal)),
    "turns.cancel": async ({ chatId }) => ({ cancelled: await turns.cancel(chatId) }),
    async "approvals.resolve"(params) {
      await turns.answer(params.chatId, (chat) => answerApproval(chat.state, params, rules));
      return { approvalId: params.approvalId, decision: params.decision };
    },
    async "questions.answer"(params) {
      await turns.answer(params.chatId, (chat) => answerQuestion(chat.state, params));
      return { questionId: params.questionId };
    },

    async "elicitations.answer"(params) {
      const answer = await answerElicitation(chats.stateOf(params.chatId), params);
      chats.change(params.chatId, (chat) => chat.commit(answer()));
      return { elicitationId: params.elicitationId };
    },

    "permissions.list": async () => rules.list(),
    "rules.deny": async ({ workspace, command }) => rules.deny(workspace, command),
    async "rules.remove"({ ruleId }) {
      rules.remove(ruleId);
      return { ruleId };
    },
    "workspaces.trust": async ({ workspace, trusted }) => rules.trust(workspace, trusted),
  };
}
