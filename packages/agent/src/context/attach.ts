import { type Attachment, type Image, isImage, type LogEventBody } from "@tiller/protocol";
import { attachmentReference, idOf, markAttachment } from "../attachments.ts";
import type { ModelWindow } from "../model.ts";
import type { Chat, Services } from "../services.ts";
import { IMAGE_TOKENS } from "./gauge.ts";
import { roomForRequest } from "./measure.ts";

/** However large the window is, every later step pays for them again. */
const MAX_TOKENS = 100_000;
const MAX_BYTES_A_TOKEN = 6;

/** The start of a text that fits in so many tokens, and how many it takes. */
async function startOf(
  { blob, size }: Attachment,
  room: number,
  { context }: Services,
): Promise<{ text: string; tokens: number } | undefined> {
  let text = context.read(blob, Math.min(size, Math.floor(room * MAX_BYTES_A_TOKEN)));
  if (text === undefined) return undefined;
  // No token is shorter than a byte, so a small file needs no tokenizer.
  if (size <= room) return { text, tokens: size };
  const tokenizer = await context.tokenizer();
  let tokens = tokenizer.count(text);
  while (text && tokens > room) {
    text = text.slice(0, Math.floor((text.length * room * 0.95) / tokens)).replace(/[\uD800-\uDBFF]$/, "");
    tokens = tokenizer.count(text);
  }
  return { text, tokens };
}

/** Gives the model as much of the new attachments as fits. It is told how to read the rest, and the user is told too. */
export async function attach(chat: Chat, services: Services, window: ModelWindow): Promise<void> {
  for (const { messageId, attachments = [] } of chat.state.history.unattached) {
    let room = Math.min(MAX_TOKENS, roomForRequest(chat.state, services, window));
    const shown = new Map<Attachment, string>();
    const images: Image[] = [];
    const unfit: string[] = [];

    for (const image of attachments.filter(isImage)) {
      if (images.length && room < IMAGE_TOKENS) unfit.push(image.name);
      else {
        room = Math.max(0, room - IMAGE_TOKENS);
        images.push({ mediaType: image.mediaType, blob: image.blob });
        shown.set(image, markAttachment(image, "", `[Image ${images.length} of this message.]`));
      }
    }
    // The smallest first, so that the larger ones get what those leave of their shares.
    const texts = attachments.filter((one) => !isImage(one)).sort((one, other) => one.size - other.size);
    for (const [index, file] of texts.entries()) {
      const start = await startOf(file, room / (texts.length - index), services);
      const bytes = Buffer.byteLength(start?.text ?? "");
      const rest = `[Cut to fit your window. read_output with id ${idOf(file)} has all ${file.size} bytes: go on from offset ${bytes}, or search it with a pattern.]`;
      const remark = !start ? "[It is no longer stored.]" : bytes < file.size ? rest : "";
      if (remark === rest) unfit.push(file.name);
      room = Math.max(0, room - (start?.tokens ?? 0));
      shown.set(file, markAttachment(file, start?.text ?? "", remark));
    }

    const text = attachments.map((one) => shown.get(one) ?? attachmentReference(one)).join("\n\n");
    const events: LogEventBody[] = [{ type: "context.attached", messageId, text, images }];
    if (unfit.length) {
      const notice = `Too much to give ${services.model.name} at once: ${unfit.join(", ")}. It has what fits, and can read or search the rest.`;
      events.push({ type: "notice", text: notice });
    }
    chat.commit(events);
  }
}
