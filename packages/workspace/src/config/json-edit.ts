import { existsSync, readFileSync, realpathSync } from "node:fs";
import { writeAtomically } from "../atomic-write.ts";
import { decodeConfigText, encodingOf } from "./config-text.ts";
import { mendJson } from "./json-file.ts";

/** A value of undefined removes the property. */
export type JsonChange = readonly [path: readonly string[], value: unknown];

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
      const property = found?.parent;
      return property ? without(source, property.offset, property.offset + property.length) : source;
    }
    // Formatting spreads to the whole line, which is needless for a switch.
    const isSimple = found && typeof value !== "object";
    return applyEdits(source, modify(source, [...path], value, isSimple ? {} : { formattingOptions }));
  }, mendJson(text));
}

/** Atomically, through a link, and in the line ending and the Unicode form that the file has. */
export function writeConfigText(path: string, text: string): void {
  if (!existsSync(path)) {
    writeAtomically(path, text, 0o600);
    return;
  }
  const old = readFileSync(path);
  const encoding = encodingOf(old);
  const hasMark = encoding !== "utf-8" || old[0] === 0xef;
  const lines = decodeConfigText(old).includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
  const bytes = Buffer.from(hasMark ? `\uFEFF${lines}` : lines, encoding === "utf-8" ? "utf8" : "utf16le");
  writeAtomically(realpathSync(path), encoding === "utf-16be" ? bytes.swap16() : bytes);
}
