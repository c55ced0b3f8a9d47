import * as z from "zod";

export const attachmentParams = {
  "files.find": z.strictObject({}),
};

export interface AttachmentResults {
  "files.find": object;
}
