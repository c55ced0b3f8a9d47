import { createHash, hash } from "node:crypto";
import { statSync } from "node:fs";
import type { Place, WriteEffect } from "@tiller/protocol";
import { changesChecks, checkPartOf } from "../boundary/check-config.ts";
import { FileError } from "../file-error.ts";
import { openFile } from "../open-file.ts";
import { describeEdits } from "../text/diff.ts";
import { applyEdits, narrow } from "../text/edits.ts";
import { encodingNote } from "../text/encoding.ts";
import type { Revision } from "../text/replace.ts";
import { assertWholeCharacters, decodeText, splice, type TextView } from "../text/text-file.ts";
import { endsInSeparator, locateChange, type Plan, revealing, type WorkspaceOptions } from "./plan.ts";
import { assertNotReadOnly, sizeOf, writeChange } from "./write.ts";

/** Says how a file is to change. A file that does not exist has no text. */
export type Revise = (file: TextView & { readonly exists: boolean }) => Revision;

export interface WritePlan extends Plan<WriteEffect> {
  readonly text?: string;
}

function presentBytes({ path }: Place, absolute: string, maxBytes: number): Buffer | undefined {
  if (!statSync(absolute, { throwIfNoEntry: false })) return undefined;
  using file = openFile(path, absolute, maxBytes);
  assertNotReadOnly(path, absolute, file.stats);
  return file.head(maxBytes);
}

async function plan(place: Place, { boundary, maxFileBytes }: WorkspaceOptions, revise: Revise): Promise<WritePlan> {
  const absolute = boundary.absolute(place);
  const before = presentBytes(place, absolute, maxFileBytes);
  const file = await decodeText(place.path, before ?? Buffer.alloc(0));
  const revision = revise({ text: file.text, normalize: file.normalize, exists: !!before });
  assertWholeCharacters(file, revision.edits);
  const edits = narrow(file.text, revision.edits);
  const after = splice(file, edits);
  const size = sizeOf(after);
  if (size > maxFileBytes) {
    throw new FileError(`${place.path} would have ${size} bytes, over MAX_FILE_SIZE (${maxFileBytes}).`);
  }
  const text = applyEdits(file.text, edits);
  const altersChecks = !place.sensitive && changesChecks(place.path, before && file.text, text);
  return {
    effect: {
      kind: "write",
      ...place,
      ...(altersChecks && { sensitive: "check-config" }),
      beforeHash: before ? hash("sha256", before) : null,
      afterHash: after.reduce((digest, piece) => digest.update(piece), createHash("sha256")).digest("hex"),
      ...describeEdits(file.text, edits),
    },
    change: writeChange(place.path, absolute, before, after),
    notes: [revision.note, encodingNote(file.encoding)],
    text,
  };
}

/** For a file whose contents are not known. */
const UNSEEN = { beforeHash: null, afterHash: "", diff: "", diffTruncated: false, added: 0, removed: 0 };

function locateFile({ boundary }: WorkspaceOptions, path: string): Place {
  if (path === "" || endsInSeparator(path)) throw new FileError(`The path "${path}" does not end in a file name.`);
  return locateChange(boundary, path, true);
}

/** A new file whose bytes come only after approval. As there is no diff to show, it never replaces one. */
export function planNewFile(options: WorkspaceOptions, path: string): WriteEffect {
  const place = locateFile(options, path);
  if (place.zone !== "forbidden" && statSync(options.boundary.absolute(place), { throwIfNoEntry: false }))
    throw revealing(new FileError(`${place.path} already exists. Choose another name, or delete it first.`), [place]);
  const mayAlterChecks = !place.sensitive && checkPartOf(place.path);
  return { kind: "write", ...place, ...(mayAlterChecks && { sensitive: "check-config" }), ...UNSEEN };
}

export async function planWrite(options: WorkspaceOptions, path: string, revise: Revise): Promise<WritePlan> {
  const place = locateFile(options, path);
  if (place.zone === "forbidden") return { effect: { kind: "write", ...place, ...UNSEEN } };
  try {
    return await plan(place, options, revise);
  } catch (error) {
    throw revealing(error, [place]);
  }
}
