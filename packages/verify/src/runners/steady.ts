/** `text` without what differs from run to run: where the copy is, and memory addresses. */
export function steady(text: string, root: string): string {
  const spellings = new Set([root.replaceAll("\\", "\\\\"), root, root.replaceAll("\\", "/")]);
  const relative = [...spellings].reduce((rest, spelling) => rest.replaceAll(spelling, "."), text);
  return relative.replace(/(?<=[ _]at[ _])0x[\da-f]{6,}|\b0xc0[\da-f]{8}\b/gi, "0x…");
}

/** A reported path in the copy, from the workspace and with forward slashes. */
export function steadyPath(path: string, root: string): string {
  return steady(path, root).replaceAll("\\", "/").replace(/^\.\//, "");
}
