import * as z from "zod";
import type { downloadParams } from "../params/downloads.ts";
import type { ResultSchemas } from "./inference.ts";

const model = z.string().describe("The file's path within the models folder.");
const source = z.string().describe("What `downloads.start` takes.");

export const CatalogueModel = z.object({
  source,
  model,
  title: z.string(),
  repository: z.string(),
  file: z.string(),
  license: z.string(),
  approximateBytes: z.int(),
  memoryBytes: z.int().describe("How much memory a computer should have for it."),
  fits: z.boolean(),
  recommended: z.boolean(),
});
export type CatalogueModel = z.infer<typeof CatalogueModel>;

export const StoredModel = z.object({
  model,
  name: z.string(),
  path: z.string(),
  bytes: z.int(),
  profileId: z.string(),
});
export type StoredModel = z.infer<typeof StoredModel>;

export const ModelDownload = z.object({
  source,
  model,
  state: z
    .enum(["connecting", "downloading", "verifying", "paused", "failed", "elsewhere"])
    .describe("`elsewhere`: another process is downloading it. A finished download is listed among the files instead."),
  doneBytes: z.int().describe("Received or, while verifying, checked."),
  totalBytes: z.int().nullable(),
  bytesPerSecond: z.int(),
  problem: z.string().optional(),
});
export type ModelDownload = z.infer<typeof ModelDownload>;

export const ModelFiles = z.object({
  folder: z.string().describe("Where downloads go."),
  freeBytes: z.int().nullable(),
  memoryBytes: z.int(),
  hub: z.string().describe("The address that downloads come from."),
  catalogue: z.array(CatalogueModel),
  files: z.array(StoredModel),
  downloads: z.array(ModelDownload),
});
export type ModelFiles = z.infer<typeof ModelFiles>;

export const downloadResults = {
  "modelFiles.list": ModelFiles,
  "modelFiles.delete": z.object({ model }),
  "downloads.start": z.object({ model }).describe("Comes at once. `modelFiles.list` tells how it goes."),
  "downloads.pause": z.object({ model }),
  "downloads.cancel": z.object({ model }),
} satisfies ResultSchemas<typeof downloadParams>;
