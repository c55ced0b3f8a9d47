import { accessSync, constants, lstatSync, readFileSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { DeleteEffect, MoveEffect, Place } from "@tiller/protocol";
import type { Boundary } from "../boundary/boundary.ts";
import { changesChecks } from "../boundary/check-config.ts";
import { isSkipped } from "../boundary/folder-index.ts";
import { isInside } from "../boundary/paths.ts";
import { FileError } from "../file-error.ts";
import { differsOnlyInCase, isTaken, moveChange } from "./move.ts";
import { endsInSeparator, locateChange, type Plan, revealing, type WorkspaceOptions } from "./plan.ts";
import { removeChange } from "./remove.ts";
import { assertOneDisk, type Entry, stampOf, treeAt } from "./tree.ts";

const SAMPLE_FILES = 10;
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
async function withContents(boundary: Boundary, place: Place, entries: readonly Entry[]): Promise<Place> {
  const absolute = boundary.absolute(place);
  let judged = place;
  for (const [index, { route, isFolder }] of entries.entries()) {
    if (isFolder || !route || [basename(absolute), ...route.split("/")].some(isSkipped)) continue;
    judged = strictest(judged, boundary.locate(join(absolute, route), "write", { followLink: false }));
    if (index % 200 === 0) await setImmediate();
  }
  return judged;
}

function smallText(absolute: string): string | undefined {
  const stats = lstatSync(absolute);
  return stats.isFile() && stats.size <= MAX_CONFIG_BYTES ? readFileSync(absolute, "utf8") : undefined;
}

/** For a file such as pyproject.toml, coming or going changes the checks only if it has some. */
function withChecks(place: Place, before: string | undefined, after: string | undefined): Place {
  return changesChecks(place.path, before, after) ? strictest(place, { ...place, sensitive: "check-config" }) : place;
}

function assertNotRoot({ root }: Boundary, place: Place, absolute: string, verb: string): void {
  if (isInside(absolute, root)) {
    throw new FileError(`${place.path} is the workspace or holds it, so it cannot be ${verb}. Name what is in it.`);
  }
}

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

/** Where case does not count, a new spelling of a name resolves to the old one. This puts the new one back. */
function respelled(source: Place, target: Place, given: string): Place {
  const [name, wanted] = [basename(target.path), basename(given)];
  if (target.path !== source.path || !differsOnlyInCase(name, wanted)) return target;
  return { ...target, path: target.path.slice(0, -name.length) + wanted };
}

function assertMovable(source: Place, target: Place, from: string, to: string): void {
  if (from === to) throw new FileError(`${source.path} is already there.`);
  if (isTaken(from, to)) {
    const advice = lstatSync(to).isDirectory()
      ? `To move into that folder, give the whole new path, such as ${posix.join(target.path, basename(from))}.`
      : "Choose another name, or delete it first.";
    throw new FileError(`${target.path} already exists. ${advice}`);
  }
  if (isInside(from, dirname(to))) throw new FileError(`${source.path} cannot be moved into itself.`);
}

/** `editedText` is what the file will hold, if it is also changed. */
export async function planMove(
  { boundary }: WorkspaceOptions,
  paths: { from: string; to: string },
  editedText: string | undefined,
): Promise<Plan<MoveEffect>> {
  const source = locateChange(boundary, paths.from, false);
  const target = respelled(source, locateChange(boundary, paths.to, false), paths.to);
  const [from, to] = [boundary.absolute(source), boundary.absolute(target)];
  assertNotRoot(boundary, source, from, "moved");
  if (source.zone === "forbidden" || target.zone === "forbidden") {
    return { effect: { kind: "move", ...source, to: target } };
  }
  try {
    const entries = treeAt(from);
    assertMovable(source, target, from, to);
    if (endsInSeparator(paths.to) && !entries[0]?.isFolder) {
      throw new FileError(`Give the whole new path, such as ${posix.join(target.path, basename(from))}.`);
    }
    const text = smallText(from);
    const effect: MoveEffect = {
      kind: "move",
      ...withChecks(await withContents(boundary, source, entries), text, undefined),
      to: withChecks(await withContents(boundary, target, entries), undefined, editedText ?? text),
    };
    if (effect.zone === "forbidden" || effect.to.zone === "forbidden") return { effect };
    return { effect, change: moveChange({ from: source.path, to: target.path }, from, to, stampOf(entries)) };
  } catch (error) {
    throw revealing(error, [source, target]);
  }
}
