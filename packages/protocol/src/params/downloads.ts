import * as z from "zod";

const model = z.string().min(1).max(1000).describe("The file's path within the models folder.");

export const downloadParams = {
  "modelFiles.list": () => z.strictObject({}).describe("Makes no request to the hub."),
  "modelFiles.delete": () => z.strictObject({ model }).describe("Also deletes the profiles that use the file."),
  "downloads.start": () =>
    z
      .strictObject({ source: z.string().min(1).max(1000) })
      .describe("`source` is a name from the catalogue, or owner/repository/file.gguf. Also resumes."),
  "downloads.pause": () => z.strictObject({ model }),
  "downloads.cancel": () => z.strictObject({ model }).describe("Deletes what has arrived."),
};
