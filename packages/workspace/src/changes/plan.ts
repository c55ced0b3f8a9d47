import { sep } from "node:path";
import type { DeleteEffect, MoveEffect, Place, ReadEffect, WriteEffect } from "@tiller/protocol";
import type { Boundary } from "../boundary/boundary.ts";
import { assertWindowsAllows } from "../boundary/windows-paths.ts";
import { FileError, reworded } from "../file-error.ts";
import type { Change } from "./transaction.ts";

export interface WorkspaceOptions {
  readonly boundary: Boundary;
  readonly maxFileBytes: number;
  /** `STRICT_MODE`: text must match exactly. */
  readonly strict?: boolean;
}

export type ChangeEffect = WriteEffect | DeleteEffect | MoveEffect;

export interface Plan<Effect> {
  readonly effect: Effect;
  /** Absent for a forbidden path, which is never looked at. */
  readonly change?: Change;
  /** For the model, once the change is made. */
  readonly notes?: (string | undefined)[];
}

export function readOf({ path, zone, secret }: Place): ReadEffect {
  return { kind: "read", path, zone, secret };
}

/** Even "does not exist" tells something of a path, so a failure needs the permission that reading it does. */
export function revealing(error: unknown, places: readonly Place[]): FileError {
  const { message, kind, reveals, nearLine } = reworded(error, places[0]?.path ?? "", (text) => text);
  return new FileError(message, kind, { reveals: [...places.map(readOf), ...reveals], nearLine });
}

export function endsInSeparator(path: string): boolean {
  return path.endsWith("/") || path.endsWith(sep);
}

export function locateChange(boundary: Boundary, path: string, followLink: boolean): Place {
  // With a slash after it, a link would stand for its target. A match starts only where a run does, to take linear time.
  const place = boundary.locate(followLink ? path : path.replace(/(?<=[^\\/:])(?<!\/\.)(\/\.?)+$/, ""), "write", {
    followLink,
  });
  if (place.zone !== "forbidden" && boundary.isRemote(place)) {
    throw new FileError(
      `${place.path} is on another machine. To change files there, open that folder as a workspace.`,
      "blocked",
    );
  }
  if (process.platform === "win32") assertWindowsAllows(place.path);
  return place;
}
