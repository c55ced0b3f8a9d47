import { lstatSync } from "node:fs";
import { basename, dirname, posix } from "node:path";
import type { MoveEffect, Place } from "@tiller/protocol";
import { isInside } from "../boundary/paths.ts";
import { FileError } from "../file-error.ts";
import { assertNotRoot, smallText, withChecks, withContents } from "./judge-tree.ts";
import { differsOnlyInCase, isTaken, moveChange } from "./move.ts";
import { endsInSeparator, locateChange, type Plan, revealing, type WorkspaceOptions } from "./plan.ts";
import { stampOf, treeAt } from "./tree.ts";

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
