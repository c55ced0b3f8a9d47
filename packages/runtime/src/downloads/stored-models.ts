import { readdirSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { totalmem } from "node:os";
import { basename, dirname, join } from "node:path";
import { type ModelFiles, TillerError } from "@tiller/protocol";
import { listModelFiles, profileOfFile } from "../models/model-files.ts";
import type { BaseParts } from "../parts.ts";
import { catalogueFor } from "./catalogue.ts";
import type { Downloads } from "./downloads.ts";
import { freeBytesIn } from "./drive.ts";
import { hubAddress } from "./hub.ts";
import { diskProblem } from "./problems.ts";

const SHARD = /-\d{5}(?=-of-\d{5}\.gguf$)/i;

/** A split model is listed by its first part. */
function partsOf(path: string): string[] {
  if (!SHARD.test(path)) return [path];
  const stem = basename(path).replace(SHARD, "");
  const names = readdirSync(dirname(path)).filter((name) => SHARD.test(name) && name.replace(SHARD, "") === stem);
  return names.map((name) => join(dirname(path), name));
}

export async function describeModelFiles(parts: BaseParts, downloads: Downloads): Promise<ModelFiles> {
  const { folder } = downloads;
  const freeBytes = await freeBytesIn(folder);
  // A container may be allowed less than the machine has.
  const memoryBytes = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  // In this order, one that another process finishes just now is in one list at least.
  const unfinished = downloads.list();
  const files = listModelFiles(parts.configuration.folders).map(({ model, path }) => {
    const { id, fields } = profileOfFile({ model });
    const bytes = partsOf(path).reduce((sum, part) => sum + (statSync(part, { throwIfNoEntry: false })?.size ?? 0), 0);
    return { model, path, bytes, name: fields.name ?? model, profileId: id };
  });
  const catalogue = catalogueFor(memoryBytes);
  return { folder, freeBytes, memoryBytes, hub: hubAddress(parts.settings), catalogue, files, downloads: unfinished };
}

export async function deleteModelFile({ configuration, profiles, models }: BaseParts, model: string): Promise<void> {
  const file = listModelFiles(configuration.folders).find((each) => each.model === model);
  if (!file) throw new TillerError("not_found", `There is no model file ${JSON.stringify(model)}.`);
  // Windows does not delete a file that is loaded, and elsewhere its space would not come free.
  await models.unloadBuiltin();
  try {
    for (const part of partsOf(file.path)) await rm(part, { force: true });
  } catch (error) {
    throw diskProblem(error, dirname(file.path));
  }
  const left = (await profiles.list()).profiles;
  for (const { id } of left.filter((each) => each.provider === "builtin" && each.model === model && !each.fromVariable))
    await profiles.remove(id);
}
