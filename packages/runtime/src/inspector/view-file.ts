import { statSync } from "node:fs";
import { maskKeys, maskSecrets } from "@tiller/diagnostics";
import { messageOf, type Place, TillerError, type ViewedFile } from "@tiller/protocol";
import { formatOf } from "@tiller/tools";
import { type Boundary, detectEncoding, explainFileError, openFile } from "@tiller/workspace";

const MAX_TEXT_BYTES = 1024 * 1024;
const MAX_IMAGE_BYTES = 8 * 1024 * 1024;

interface Viewing {
  readonly reveal: boolean;
  /** Tiller's own, which are never shown. */
  readonly keys: ReadonlySet<string>;
}

/** The zone is judged first, so that no answer tells what exists elsewhere. */
function placeOf(boundary: Boundary, path: string): Place {
  const place = boundary.locate(path, "read");
  if (place.zone !== "workspace")
    throw new TillerError("invalid_request", `${path} is not a file of this chat's folder, so it is not shown.`);
  const stats = statSync(boundary.absolute(place), { throwIfNoEntry: false });
  if (!stats) throw new TillerError("not_found", `${path} no longer exists.`);
  if (!stats.isFile()) throw new TillerError("invalid_request", `${path} is not a regular file.`);
  return place;
}

export function locateFile(boundary: Boundary, path: string): string | null {
  try {
    return placeOf(boundary, path).path;
  } catch {
    return null;
  }
}

async function read(boundary: Boundary, place: Place, { reveal, keys }: Viewing): Promise<ViewedFile> {
  const { path } = place;
  if (place.secret && !reveal) return { path, kind: "secret" };
  using file = openFile(path, boundary.absolute(place), Number.POSITIVE_INFINITY);
  const { size } = file.stats;
  const head = file.head(MAX_TEXT_BYTES);
  const format = formatOf(head);
  if (format?.kind === "image" && size <= MAX_IMAGE_BYTES)
    return { path, kind: "image", size, mediaType: format.mediaType, base64: file.head(size).toString("base64") };
  const encoding = format ? undefined : await detectEncoding(head);
  if (!encoding) return { path, kind: "binary", size };

  const truncated = size > head.length;
  const decoded = encoding.decode(head.subarray(encoding.bomBytes));
  const whole = maskKeys(truncated ? decoded.slice(0, decoded.lastIndexOf("\n") + 1) || decoded : decoded, keys);
  const text = reveal ? whole : maskSecrets(whole);
  return { path, kind: "text", size, text, encoding: encoding.name, truncated, masked: text !== whole };
}

/** Only reads: nothing is ever handed to another program. */
export async function viewFile(boundary: Boundary, path: string, viewing: Viewing): Promise<ViewedFile> {
  try {
    return await read(boundary, placeOf(boundary, path), viewing);
  } catch (error) {
    if (error instanceof TillerError) throw error;
    throw new TillerError("invalid_request", messageOf(explainFileError(error, path)));
  }
}
