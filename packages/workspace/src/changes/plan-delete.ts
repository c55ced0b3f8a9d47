import { accessSync, constants } from "node:fs";
import { join } from "node:path";
import type { DeleteEffect } from "@tiller/protocol";
import { assertNotRoot, smallText, withChecks, withContents } from "./judge-tree.ts";
import { locateChange, type Plan, revealing, type WorkspaceOptions } from "./plan.ts";
import { removeChange } from "./remove.ts";
import { assertOneDisk, stampOf, treeAt } from "./tree.ts";

const SAMPLE_FILES = 10;

export async function planDelete({ boundary }: WorkspaceOptions, path: string): Promise<Plan<DeleteEffect>> {
  const place = locateChange(boundary, path, false);
  const absolute = boundary.absolute(place);
  assertNotRoot(boundary, place, absolute, "deleted");
  const unseen = { kind: "delete" as const, isFolder: false, files: 0, sample: [], stamp: "", undoable: false };
  if (place.zone === "forbidden") return { effect: { ...unseen, ...place } };
  try {
    const entries = treeAt(absolute);
    const judged = withChecks(await withContents(boundary, place, entries), smallText(absolute), undefined);
    if (judged.zone === "forbidden") return { effect: { ...unseen, ...judged } };
    assertOneDisk(place.path, entries);
    // A folder that cannot be emptied would stop the delete halfway.
    for (const { route, isFolder } of entries) if (isFolder) accessSync(join(absolute, route), constants.W_OK);
    const files = entries.filter(({ isFolder }) => !isFolder);
    const stamp = stampOf(entries);
    const sample = files.slice(0, SAMPLE_FILES).map(({ route }) => (route ? `${place.path}/${route}` : place.path));
    return {
      effect: { ...unseen, ...judged, isFolder: !!entries[0]?.isFolder, files: files.length, sample, stamp },
      change: removeChange(place.path, absolute, stamp),
    };
  } catch (error) {
    throw revealing(error, [place]);
  }
}
