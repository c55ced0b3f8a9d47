import { compactOnRequest } from "@tiller/agent";
import type { ChatSummary, Methods, Mode } from "@tiller/protocol";
import { withStoredAttachments } from "../attachments/stored.ts";
import { withoutTokens } from "../masking.ts";
import type { MethodParts } from "../methods.ts";
import { optionsOf } from "./options.ts";

type ChatMethods = Pick<
  Methods,
  | "chats.list"
  | "chats.create"
  | "chats.get"
  | "chats.setMode"
  | "chats.setOptions"
  | "events.read"
  | "turns.start"
  | "turns.resume"
  | "turns.pause"
  | "chats.compact"
  | "turns.cancel"
>;

export function createChatMethods(parts: MethodParts): ChatMethods {
  const { chats, turns, profiles, rules, headless } = parts;
  // A script's `--mode auto` is for that run, and must not loosen the user's next chat.
  function remembering(mode: Mode | undefined, chat: ChatSummary): ChatSummary {
    if (mode && !headless) rules.rememberMode(chat.workspace, mode);
    return chat;
  }

  return {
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
  };
}
