import { maskSecrets } from "@tiller/diagnostics";
import { type Methods, TillerError } from "@tiller/protocol";
import { withStoredAttachments } from "../attachments/stored.ts";
import { forkBefore, requestOf } from "../chats/earlier-turns.ts";
import { withoutKeys, withoutTokens } from "../masking.ts";
import type { MethodParts } from "../methods.ts";
import { existingFolder } from "../workspaces/existing-folder.ts";
import type { Review } from "./review.ts";

type ChangeMethods = Pick<
  Methods,
  Extract<keyof Methods, `${"changes" | "commit" | "undo"}.${string}` | "chats.rewind" | "chats.fork">
>;

export function createChangeMethods({
  blobs,
  chats,
  turns,
  ledgers,
  library,
  profiles,
  shell,
  settings,
  store,
}: MethodParts): ChangeMethods {
  async function review(chatId: string): Promise<Review> {
    const state = chats.stateOf(chatId);
    const [open, { Review }] = await Promise.all([ledgers.get(), import("./review.ts")]);
    return new Review(open.of(existingFolder(state.created.workspace)), state);
  }

  /** The model has to be told, so the chat must not be another process's meanwhile. */
  async function holding<Result>(chatId: string, work: (review: Review) => Promise<Result>): Promise<Result> {
    const chat = chats.hold(chatId);
    try {
      return await work(await review(chat.id));
    } finally {
      chats.release(chat);
    }
  }

  const restore = (chatId: string, turnId: string): ReturnType<Review["undo"]> =>
    holding(chatId, (own) => own.undo({ turnId, andLater: true }));

  return {
    async "changes.list"({ chatId, ...params }) {
      if (!chats.stateOf(chatId).mayHaveChanges) return { files: [], turns: [], gaps: [] };
      const list = await (await review(chatId)).list(params);
      return { ...list, turns: withoutTokens(list.turns) };
    },
    "changes.diff": async ({ chatId, ...params }) =>
      withoutKeys(await (await review(chatId)).diff(params), profiles.secrets),
    "changes.undo": ({ chatId, ...params }) => holding(chatId, (own) => own.undo(params)),
    "changes.redo": ({ chatId, ...params }) => holding(chatId, (own) => own.redo(params)),
    async "changes.keep"({ chatId, ...params }) {
      (await review(chatId)).keep(params);
      return { kept: params.kept };
    },

    async "commit.draft"({ chatId, turnId }) {
      const state = chats.stateOf(chatId);
      const root = existingFolder(state.created.workspace);
      const [open, { draftCommit }] = await Promise.all([ledgers.get(), import("../commit/draft.ts")]);
      const { files } = await (await review(chatId)).list({ turnId });
      // A turn that was rewound has left the conversation, but its changes may remain.
      const textOf = (id: string): string =>
        state.history.has(id) ? maskSecrets(requestOf(store, state, id).text, profiles.secrets) : "";
      return draftCommit({
        shell,
        root,
        ledger: open.of(root),
        chatId: state.created.chatId,
        files,
        requestOf: textOf,
      });
    },
    async "commit.create"({ chatId, ...request }) {
      const root = existingFolder(chats.stateOf(chatId).created.workspace);
      const [open, { createCommit }] = await Promise.all([ledgers.get(), import("../commit/create.ts")]);
      const result = await open
        .of(root)
        .exclusively(() => createCommit({ shell, root, timeoutSeconds: settings.SHELL_TIMEOUT, ...request }));
      return { ...result, output: maskSecrets(result.output, profiles.secrets) };
    },

    async "chats.rewind"({ chatId, turnId, text, attachments, restoreFiles = false, ...options }) {
      const request = requestOf(store, chats.stateOf(chatId), turnId);
      const input = { text: text ?? request.text, attachments: attachments ?? request.attachments };
      if (!input.text.trim() && !input.attachments?.length)
        throw new TillerError("invalid_request", "text: the message is empty");
      withStoredAttachments(blobs, { attachments });
      await turns.assertCanStart(chatId);
      const undo = restoreFiles ? await restore(chatId, turnId) : null;
      const rewound = { type: "chat.rewound", toTurnId: turnId } as const;
      return { ...(await turns.start({ chatId, ...input, ...options }, rewound)), undo };
    },
    async "chats.fork"({ chatId, turnId, restoreFiles = false }) {
      const source = chats.stateOf(chatId);
      const input = withoutTokens(requestOf(store, source, turnId));
      const undo = restoreFiles ? await restore(chatId, turnId) : null;
      const chat = await forkBefore(chats, store, chats.stateOf(chatId), turnId).catch((error: unknown) => {
        library.finishDeletions();
        throw error;
      });
      const shared = chats.stateOf(chat.id).turns.map(({ id }) => id);
      if (source.mayHaveChanges) (await ledgers.get()).store.copyChanges(source.created.chatId, chat.id, shared);
      return { chat, ...input, undo };
    },

    "undo.storage": async () => (await ledgers.get()).storage(),
    async "undo.allowShare"({ workspace }) {
      const path = existingFolder(workspace);
      const open = await ledgers.get();
      open.store.allowShare(path);
      open.of(path).prepare({ again: true });
      return { workspace: path };
    },
  };
}
