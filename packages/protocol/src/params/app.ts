import * as z from "zod";
import { Attachment } from "../attachments.ts";
import { id, path } from "./fields.ts";

export const appParams = {
  "runtime.info": () => z.strictObject({}),
  "diagnostics.report": () => z.strictObject({ chatId: id.optional() }),
  "blobs.image": () => z.strictObject({ blob: Attachment.shape.blob }),
  "tools.list": () =>
    z
      .strictObject({ chatId: id.optional(), workspace: path.optional(), agent: id.optional() })
      .describe("With no `chatId`: those of a new chat in that folder, with that agent profile."),
  "folders.list": () => z.strictObject({ path: path.optional() }),
};
