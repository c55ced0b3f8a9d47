import type { CommandEffect, Place, UndoGap } from "@tiller/protocol";
import type { Analysis } from "@tiller/shell";
import { type Boundary, FileError, isInUntrackedFolder } from "@tiller/workspace";
import type { ToolContext } from "../tool.ts";
import { kindOf } from "./named-paths.ts";

const HOST: UndoGap = {
  kind: "host",
  text: "Outside the workspace, undo covers only the files that the command names.",
};
const BEYOND_FILES: UndoGap = {
  kind: "beyond-files",
  text: "It may destroy more than the files that it names, which undo may not cover.",
};

const NOT_FILES = /^\/(dev|proc|sys)(\/|$)/;

/** A link and what it leads to are both named: `rm` changes the one and `>` the other. */
function placesOf(path: string, boundary: Boundary): Place[] {
  try {
    return [false, true].map((followLink) => boundary.locate(path, "read", { followLink }));
  } catch (error) {
    if (error instanceof FileError) return [];
    throw error;
  }
}

/** What a command names as written, with wildcards expanded. "" is the workspace. */
function namedTargets({ writes, class: kind }: Analysis, onHost: boolean, boundary: Boundary): string[] {
  const places = writes
    .flatMap(({ path, isGlob }) => (isGlob ? boundary.expand(path).places : [path]))
    .flatMap((path) => placesOf(path, boundary))
    .filter((place) => {
      if (place.zone !== "outside") return place.zone === "workspace";
      if (!onHost || NOT_FILES.test(place.path) || boundary.isRemote(place)) return false;
      // Copying a file into /usr must not save all of /usr.
      return kind === "destructive" || kindOf(place.path) !== "folder";
    });
  return [...new Set(places.map(({ path }) => (path === "." ? "" : path)))];
}

/** The paths that are saved before the command runs, however large the workspace is. */
export function pathsToSave(analysis: Analysis, onHost: boolean, boundary: Boundary): string[] {
  return namedTargets(analysis, onHost, boundary).filter((path) => path !== "" && !isInUntrackedFolder(path));
}

/** What the approval card must say beforehand. */
export async function undoCoverOf(
  analysis: Analysis,
  { access, job }: Pick<CommandEffect, "access" | "job">,
  { tracking, workspace: { boundary } }: ToolContext,
): Promise<Pick<CommandEffect, "undoable" | "undoGaps">> {
  if (analysis.class === "read-only") return { undoable: false };
  const isDestructive = analysis.class === "destructive";
  const gaps = [
    ...(access === "host" ? [HOST] : []),
    ...(isDestructive && analysis.destroysMore ? [BEYOND_FILES] : []),
  ];

  const targets = namedTargets(analysis, access === "host", boundary);
  const isWhole = !targets.length || targets.includes("");
  const namesAll =
    isDestructive && !isWhole && !analysis.destroysMore && analysis.parts.every((part) => part.class !== "mutating");
  const [anywhere, named] = await Promise.all([
    tracking.gaps(),
    isDestructive ? tracking.gapsAt(isWhole ? ["", ...targets.filter(Boolean)] : targets) : [],
  ]);
  // Every project has a .git or a node_modules, so those are mentioned only when something is being destroyed.
  if (!namesAll) gaps.push(...anywhere.filter(({ kind }) => kind !== "untracked"));
  gaps.push(...named);
  const hidden = targets.find(isInUntrackedFolder);
  if (hidden) gaps.push({ kind: "untracked", text: `Undo does not cover ${hidden}.` });

  const undoGaps = gaps.filter((gap, index) => gaps.findIndex(({ kind }) => kind === gap.kind) === index);
  // What a job or a remote server did cannot be told for sure, so neither counts as fully covered.
  return {
    undoable: isDestructive && !undoGaps.length && !job && access === "sandbox",
    undoGaps: undoGaps.length ? undoGaps : undefined,
  };
}
