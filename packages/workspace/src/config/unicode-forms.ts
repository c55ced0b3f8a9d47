export type UnicodeForm = "utf-8" | "utf-16le" | "utf-16be" | "utf-32le" | "utf-32be";

export function encodingOf(bytes: Uint8Array): UnicodeForm {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes[2] === 0 && bytes[3] === 0 ? "utf-32le" : "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (bytes[0] === 0 && bytes[1] === 0 && bytes[2] === 0xfe && bytes[3] === 0xff) return "utf-32be";
  // With no BOM, the zero half of the first ASCII letter gives UTF-16 away.
  if (bytes[1] === 0) return "utf-16le";
  return bytes[0] === 0 ? "utf-16be" : "utf-8";
}

/** Without the BOM. */
export function decodeUnicode(bytes: Uint8Array, form: UnicodeForm): string {
  if (!form.startsWith("utf-32")) return new TextDecoder(form).decode(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let text = "";
  for (let at = 4; at < bytes.length; at += 4) {
    const point = at + 4 > bytes.length ? Number.NaN : view.getUint32(at, form === "utf-32le");
    text += point <= 0x10ffff ? String.fromCodePoint(point) : "\uFFFD";
  }
  return text;
}

export function encodeUnicode(text: string, form: UnicodeForm): Buffer {
  if (form === "utf-8") return Buffer.from(text);
  if (form === "utf-16le") return Buffer.from(text, "utf16le");
  if (form === "utf-16be") return Buffer.from(text, "utf16le").swap16();
  const points = [...text];
  const bytes = Buffer.alloc(points.length * 4);
  for (const [index, point] of points.entries()) bytes.writeUInt32LE(point.codePointAt(0) ?? 0, index * 4);
  return form === "utf-32le" ? bytes : bytes.swap32();
}
