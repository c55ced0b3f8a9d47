import { existsSync, readFileSync, realpathSync } from "node:fs";
import { TillerError } from "@tiller/protocol";
import { writeAtomically } from "../atomic-write.ts";
import { decodeConfigText, isLegacy } from "./config-text.ts";
import { mendJson, STRING_OR_COMMENT } from "./json-file.ts";
import { encodeLike } from "./legacy-text.ts";
import { systemCodePage } from "./system-code-page.ts";
import { encodeUnicode, encodingOf } from "./unicode-forms.ts";

/** A value of undefined removes the property or the item. */
export type JsonChange = readonly [path: readonly (string | number)[], value: unknown];

/** Changes only these places, so that comments and the layout elsewhere stay. */
export async function editJsonText(text: string, changes: readonly JsonChange[]): Promise<string> {
  const { applyEdits, createScanner, findNodeAtLocation, modify, parseTree } = await import("jsonc-parser");
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.startsWith("\t"), tabSize: indent.length, eol: "\n" };

  /** The library's own removal takes the comments between the neighbours with it. */
  function without(source: string, start: number, end: number): string {
    const scanner = createScanner(source, true);
    const tokenAt = (position: number): number => {
      scanner.setPosition(position);
      scanner.scan();
      return scanner.getTokenOffset();
    };
    const next = tokenAt(end);
    const hasComma = source[next] === ",";
    const after = hasComma ? source.slice(end, next) + source.slice(next + 1) : source.slice(end);
    let before = source.slice(0, start);
    if (!hasComma) {
      let previous = 0;
      for (let at = tokenAt(0); at < start; at = tokenAt(scanner.getPosition())) previous = at;
      if (source[previous] === ",") before = before.slice(0, previous) + before.slice(previous + 1);
    }
    return (/^[ \t]*\n/.test(after) ? before.replace(/\n[ \t]*$/, "") : before) + after.replace(/^ +/, "");
  }

  return changes.reduce((source, [path, value]) => {
    const root = parseTree(source);
    const found = root && findNodeAtLocation(root, [...path]);
    if (value === undefined) {
      const property = found?.parent?.type === "array" ? found : found?.parent;
      return property ? without(source, property.offset, property.offset + property.length) : source;
    }
    // Formatting spreads to the whole line, which is needless for a switch.
    const isSimple = found && typeof value !== "object";
    return applyEdits(source, modify(source, [...path], value, isSimple ? {} : { formattingOptions }));
  }, mendJson(text));
}

/** JSON's own escapes mean the same in every code page. */
function withAsciiStrings(text: string): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(STRING_OR_COMMENT, (part) =>
    part.startsWith('"') ? part.replace(/[\x80-\uffff]/g, escaped) : part,
  );
}

function encodeAs(old: Buffer, text: string): Buffer | undefined {
  if (isLegacy(old)) return encodeLike(old, systemCodePage(), text, withAsciiStrings);
  const form = encodingOf(old);
  const hasMark = form !== "utf-8" || old[0] === 0xef;
  const lines = decodeConfigText(old).includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
  return encodeUnicode(hasMark ? `\uFEFF${lines}` : lines, form);
}

/** Writes JSON atomically, through a link, and in the line ending and the encoding of the file that it was read from. */
export function writeConfigText(path: string, text: string, source: string = path): void {
  const bytes = existsSync(source) ? encodeAs(readFileSync(source), text) : text;
  if (bytes === undefined)
    throw new TillerError("invalid_config", `${source} cannot be changed in its encoding. Save the file as UTF-8.`);
  if (existsSync(path)) writeAtomically(realpathSync(path), bytes);
  else writeAtomically(path, bytes, 0o600);
}
