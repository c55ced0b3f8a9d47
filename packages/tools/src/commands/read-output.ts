import { open } from "node:fs/promises";
import { basename } from "node:path";
import { BLOB_ID_DIGITS, labelledSource, MAX_IMAGE_BYTES } from "@tiller/protocol";
import * as z from "zod";
import { formatOf } from "../files/formats.ts";
import { defineTool } from "../tool.ts";
import { ToolError } from "../tool-error.ts";
import { withNotes } from "./show-output.ts";
import { readText, searchText } from "./stored-output.ts";

const ID = new RegExp(`^[\\da-f]{${BLOB_ID_DIGITS},64}$`);

/** Room for a few characters of any size, so that each page makes progress. */
const MIN_PAGE_BYTES = 16;
/** Holds the longest label of untrusted text. */
const HEAD_BYTES = 1024;

function compile(pattern: string): RegExp {
  try {
    return new RegExp(pattern.replace(/^\(\?i\)/, ""), "i");
  } catch {
    // Models often search for text such as `main(`.
    return new RegExp(pattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
  }
}

export const readOutput = defineTool({
  name: "read_output",
  description: "Read a long output that was cut, from a byte offset, or search it with a regex pattern.",
  input: z.object({
    id: z.string(),
    offset: z.int().min(0).optional(),
    pattern: z.string().optional(),
  }),
  aliases: { output_id: "id", hash: "id", start: "offset", query: "pattern", search: "pattern", regex: "pattern" },
  effects: () => [],
  async run({ id, offset = 0, pattern }, { blobs, limits, signal, modelTakesImages }) {
    const path = ID.test(id) ? blobs.locate(id) : undefined;
    if (!path)
      throw new ToolError(
        `There is no such output. Use the ${BLOB_ID_DIGITS}-digit id from where a result was cut.`,
        "not_found",
      );
    const file = await open(path);
    try {
      const { size } = await file.stat();
      const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0);
      const head = buffer.subarray(0, bytesRead);
      const format = formatOf(head);
      // A text can begin with "GIF89a" too, but it has no zero bytes.
      if (format?.kind === "image" && head.includes(0)) {
        if (!modelTakesImages()) return `It is ${format.name}. This model cannot view images.`;
        if (size > MAX_IMAGE_BYTES) return `It is ${format.name}, and too large to show.`;
        return {
          status: "ok",
          output: `It is ${format.name}.`,
          images: [{ mediaType: format.mediaType, blob: basename(path) }],
        };
      }
      if (offset >= size)
        throw new ToolError(`The output has ${size} bytes, so offset ${offset} is past its end.`, "invalid_arguments");
      // Any part of a text from outside is marked as the whole was.
      const { source: untrusted, label = "" } = labelledSource(head.toString()) ?? {};
      const from = Math.max(offset, Buffer.byteLength(label));
      if (!pattern) {
        const { text, start, end } = await readText(file, from, Math.max(limits.maxOutputChars, MIN_PAGE_BYTES));
        const next = end < size ? `Go on with offset ${end}` : "That is the end";
        return { status: "ok", output: `${text}\n[Bytes ${start} to ${end} of ${size}. ${next}]`, untrusted };
      }
      const maxChars = limits.maxSearchChars;
      const { matches, next } = await searchText(file, compile(pattern), { offset: from, size, maxChars, signal });
      const note = matches.length ? "Each match follows its offset" : "No matches";
      const notes = [next === undefined ? note : `${note}. Search on with offset ${next}`];
      return { status: "ok", output: withNotes(matches.join("\n"), notes), untrusted };
    } finally {
      await file.close();
    }
  },
});
