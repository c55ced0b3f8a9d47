import type { Client } from "@tiller/client";
import { type Attachment, MAX_ATTACHMENTS, messageOf, type UserInput } from "@tiller/protocol";
import { createStore, type StoreApi } from "zustand";
import type { Drafts } from "../session/drafts.ts";
import type { AppStore } from "../session/state.ts";
import { listOf, strings } from "../strings.ts";
import { cleanText, LONG_TEXT_CHARS } from "./clean-text.ts";
import { upload } from "./upload.ts";

interface Upload {
  id: string;
  chatId: string;
  name: string;
  /** Whether it was attached. */
  done: Promise<boolean>;
}

interface ComposingState {
  uploads: readonly Upload[];
  /** What became of the last things that were to be attached. */
  remarks: readonly { chatId: string; text: string; isError: boolean }[];
}

/** The composer as the rest of the page sees it, and the attachments of each chat's draft. */
export interface Composing {
  store: StoreApi<ComposingState>;
  /** The composer on show keeps its text field here. */
  field: { current: HTMLTextAreaElement | null };
  focus(): void;
  /** Adds text to the open chat's draft, and focuses the composer. */
  insert(text: string): void;
  draftOf(chatId: string): { text: string; attachments: Attachment[] };
  attachFiles(chatId: string, files: readonly File[], folders?: readonly string[]): void;
  /** Says whether it went through. If not, the text is in the draft. */
  attachText(chatId: string, text: string): Promise<boolean>;
  /** The same, for the draft's own text. */
  attachDraft(chatId: string): Promise<boolean>;
  detach(chatId: string, attachments: readonly Attachment[]): void;
  /** Waits for the draft's uploads, and says whether all went through. */
  uploaded(chatId: string): Promise<boolean>;
  /** Hands a message back to the user without losing what they have added since. */
  restore(chatId: string, message: UserInput): void;
  discard(chatId: string): void;
  dismiss(): void;
}

export const attachmentsKey = (chatId: string): string => `attachments:${chatId}`;
export const attachmentId = ({ blob, name }: Attachment): string => blob + name;

/** Enough to show it. The runtime checks the rest when it is sent, and the schema would bring zod into the page. */
function isAttachment({ name, mediaType, blob, size }: Partial<Attachment>): boolean {
  return [name, mediaType, blob].every((field) => typeof field === "string") && typeof size === "number";
}

export function parseAttachments(saved: string | undefined): Attachment[] {
  try {
    const attachments: Attachment[] = JSON.parse(saved || "[]");
    return attachments.every(isAttachment) ? attachments : [];
  } catch {
    return [];
  }
}

export function createComposing(client: Client, app: AppStore, drafts: Drafts): Composing {
  const store = createStore<ComposingState>(() => ({ uploads: [], remarks: [] }));
  const field: Composing["field"] = { current: null };
  const attachmentsOf = (chatId: string): Attachment[] => parseAttachments(drafts.get(attachmentsKey(chatId)));
  const uploadsOf = (chatId: string): Upload[] => store.getState().uploads.filter((one) => one.chatId === chatId);
  const roomIn = (chatId: string): number =>
    Math.max(0, MAX_ATTACHMENTS - attachmentsOf(chatId).length - uploadsOf(chatId).length);
  const dismiss = (): void => store.setState({ remarks: [] });
  const remark = (chatId: string, text: string, isError = true): void =>
    store.setState(({ remarks }) => ({ remarks: [...remarks, { chatId, text, isError }] }));

  function save(chatId: string, attachments: readonly Attachment[]): void {
    const unique = [...new Map(attachments.map((one) => [attachmentId(one), one])).values()];
    drafts.set(attachmentsKey(chatId), unique.length ? JSON.stringify(unique) : "");
  }

  function begin(chatId: string, file: File): Promise<boolean> {
    const id = crypto.randomUUID();
    // One at a time, so that they keep their order and only one large image is decoded.
    const done = Promise.resolve(store.getState().uploads.at(-1)?.done).then(async () => {
      try {
        const attachment = await upload(client, file);
        save(chatId, [...attachmentsOf(chatId), attachment]);
        return true;
      } catch (error) {
        remark(chatId, messageOf(error));
        return false;
      } finally {
        store.setState(({ uploads }) => ({ uploads: uploads.filter((one) => one.id !== id) }));
      }
    });
    store.setState(({ uploads }) => ({ uploads: [...uploads, { id, chatId, name: file.name, done }] }));
    return done;
  }

  function attachFiles(chatId: string, files: readonly File[], folders: readonly string[] = []): void {
    dismiss();
    const room = roomIn(chatId);
    const names = files.slice(room).map(({ name }) => name);
    const listed = listOf(names.length > 3 ? [...names.slice(0, 3), "…"] : names);
    if (names.length) remark(chatId, strings.composing.tooMany(MAX_ATTACHMENTS, listed));
    for (const name of folders.slice(0, 3)) remark(chatId, strings.composing.isFolder(name));
    for (const file of files.slice(0, room)) void begin(chatId, file);
  }

  async function attachText(chatId: string, text: string): Promise<boolean> {
    dismiss();
    const taken = new Set([...attachmentsOf(chatId), ...uploadsOf(chatId)].map(({ name }) => name));
    const { longName } = strings.composing;
    let name = `${longName}.txt`;
    for (let number = 2; taken.has(name); number++) name = `${longName} ${number}.txt`;
    if (!roomIn(chatId)) remark(chatId, strings.composing.tooMany(MAX_ATTACHMENTS, name));
    else if (await begin(chatId, new File([text], name))) {
      remark(chatId, strings.composing.didAttach(LONG_TEXT_CHARS), false);
      return true;
    }
    drafts.restore(chatId, text);
    return false;
  }

  function focus(): void {
    field.current?.focus();
    // Once the new text is in the field, and whatever had the focus has let go of it.
    requestAnimationFrame(() => {
      if (!document.activeElement?.closest("dialog")) field.current?.focus();
    });
  }

  return {
    store,
    field,
    focus,
    dismiss,
    attachFiles,
    attachText,
    attachDraft(chatId) {
      const text = cleanText(drafts.get(chatId));
      drafts.set(chatId, "");
      return attachText(chatId, text);
    },
    insert(given) {
      const [{ openId }, text] = [app.getState(), cleanText(given)];
      if (text.length > LONG_TEXT_CHARS) void attachText(openId, text);
      else drafts.restore(openId, text);
      focus();
    },
    draftOf: (chatId) => ({ text: drafts.get(chatId), attachments: attachmentsOf(chatId) }),
    detach(chatId, attachments) {
      const gone = new Set(attachments.map(attachmentId));
      const kept = attachmentsOf(chatId).filter((one) => !gone.has(attachmentId(one)));
      save(chatId, kept);
      dismiss();
    },
    uploaded: async (chatId) => (await Promise.all(uploadsOf(chatId).map(({ done }) => done))).every(Boolean),
    restore(chatId, { text, attachments = [] }) {
      if (text) drafts.restore(chatId, text);
      save(chatId, [...attachmentsOf(chatId), ...attachments]);
    },
    discard(chatId) {
      drafts.set(chatId, "");
      save(chatId, []);
    },
  };
}
