// What deleting or moving a path means for permissions, going by all that is in it.
import { lstatSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Place } from "@tiller/protocol";
import type { Boundary } from "../boundary/boundary.ts";
import { changesChecks } from "../boundary/check-config.ts";
import { isSkipped } from "../boundary/folder-index.ts";
import { isInside } from "../boundary/paths.ts";
import { FileError } from "../file-error.ts";
import type { Entry } from "./tree.ts";

const MAX_CONFIG_BYTES = 256 * 1024;

function strictest(whole: Place, part: Place): Place {
  const sensitive = part.sensitive === "runs-on-host" ? part.sensitive : (whole.sensitive ?? part.sensitive);
  return {
    path: whole.path,
    zone: part.zone === "forbidden" ? part.zone : whole.zone,
    secret: whole.secret || part.secret,
    ...(sensitive && { sensitive }),
  };
}

/**
 * The boundary's own look into a folder stops at a size, and cannot see what a destination does not hold yet.
 * So each file is judged under the name that it has, or would get.
 */
export async function withContents(boundary: Boundary, place: Place, entries: readonly Entry[]): Promise<Place> {
  const absolute = boundary.absolute(place);
  let judged = place;
  for (const [index, { route, isFolder }] of entries.entries()) {
    if (isFolder || !route || [basename(absolute), ...route.split("/")].some(isSkipped)) continue;
    judged = strictest(judged, boundary.locate(join(absolute, route), "write", { followLink: false }));
    if (index % 200 === 0) await setImmediate();
  }
  return judged;
}

export function smallText(absolute: string): string | undefined {
  const stats = lstatSync(absolute);
  return stats.isFile() && stats.size <= MAX_CONFIG_BYTES ? readFileSync(absolute, "utf8") : undefined;
}

/** For a file such as pyproject.toml, coming or going changes the checks only if it has some. */
export function withChecks(place: Place, before: string | undefined, after: string | undefined): Place {
  return changesChecks(place.path, before, after) ? strictest(place, { ...place, sensitive: "check-config" }) : place;
}

export function assertNotRoot({ root }: Boundary, place: Place, absolute: string, verb: string): void {
  if (isInside(absolute, root)) {
    throw new FileError(`${place.path} is the workspace or holds it, so it cannot be ${verb}. Name what is in it.`);
  }
}
