import { isAbsolute, relative, sep } from "node:path";

/** From the folder, with forward slashes. Empty for the folder itself, and undefined outside it or on another drive. */
export function pathWithin(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  const names = way.split(sep);
  return names[0] === ".." || isAbsolute(way) ? undefined : names.join("/");
}
