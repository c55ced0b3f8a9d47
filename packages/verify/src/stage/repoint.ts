/** In a virtual environment, these may name the project by its full path. */
const NAMES_PROJECT =
  /(^|\/)(bin|Scripts)\/[^/]+$|\.(pth|egg-link)$|\/__editable__[^/]*\.py$|\/_[^/]*editable[^/]*\.py$/;
const MAX_SCRIPT_BYTES = 256 * 1024;

/** For a file among a project's installed packages. */
export function mayNameProject(path: string, size: number): boolean {
  return size <= MAX_SCRIPT_BYTES && NAMES_PROJECT.test(path);
}

/** The same script, with the copy's path in place of the project's. */
export function repointed(bytes: Buffer, { from, to }: { from: string; to: string }): Buffer {
  if (bytes.includes(0)) return bytes;
  const raw = (path: string): string => Buffer.from(path).toString("latin1");
  const escaped = (path: string): string => raw(path).replaceAll("\\", "\\\\");
  const spellings = new Map([
    [escaped(from), escaped(to)],
    [raw(from), raw(to)],
  ]);
  const literals = [...spellings.keys()].map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pattern = new RegExp(`(?:${literals.join("|")})(?![\\w.-])`, "g");
  return Buffer.from(
    bytes.toString("latin1").replace(pattern, (found) => spellings.get(found) ?? found),
    "latin1",
  );
}
