import { MAX_ATTACHMENT_BYTES, TillerError } from "@tiller/protocol";
import { newId } from "../ids.ts";

const MAX_WAITING = 24;
const KEPT_MS = 120_000;

/** The first parts of large files, in memory until their last part comes. */
export class UploadParts {
  readonly #parts = new Map<string, Buffer>();

  add(base64: string): string {
    if (this.#parts.size >= MAX_WAITING)
      throw new TillerError("conflict", "Too many uploads are unfinished. Try again in two minutes.");
    const id = newId();
    this.#parts.set(id, Buffer.from(base64, "base64"));
    setTimeout(() => this.#parts.delete(id), KEPT_MS).unref();
    return id;
  }

  join(name: string, partIds: readonly string[], last: string): Buffer {
    const parts = partIds.flatMap((id) => {
      const part = this.#parts.get(id);
      this.#parts.delete(id);
      return part ? [part] : [];
    });
    if (parts.length < partIds.length)
      throw new TillerError("not_found", `The upload of ${name} was broken off. Attach it again.`);
    parts.push(Buffer.from(last, "base64"));
    if (parts.reduce((sum, { length }) => sum + length, 0) > MAX_ATTACHMENT_BYTES) {
      const limit = `${MAX_ATTACHMENT_BYTES / 1e6} MB`;
      throw new TillerError("too_large", `${name} is larger than ${limit}. Give Tiller the file's path instead.`);
    }
    return Buffer.concat(parts);
  }
}
