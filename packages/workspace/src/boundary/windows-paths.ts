import { win32 } from "node:path";
import { FileError } from "../file-error.ts";

const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\.|$)/i;

/** `\\?\C:\a` and `\\?\UNC\host\share` are other spellings of ordinary paths. */
function withoutNamespace(path: string): string {
  return path.replace(/^\\(?:\\[?.]|\?\?)\\(?:(?=[a-z]:\\)|(unc\\))/i, (_all, unc?: string) => (unc ? "\\\\" : ""));
}

function plainName(name: string, given: string): string {
  if (name.includes(":")) throw new FileError(`${given} names an alternate data stream. Name the file itself.`);
  // Windows drops these, so `.env.` opens `.env`.
  let end = name.length;
  while (name[end - 1] === "." || name[end - 1] === " ") end--;
  if (end === 0) throw new FileError(`${given} has a name of only dots and spaces, which Windows does not allow.`);
  if (DEVICE.test(name)) throw new FileError(`${given} is a Windows device, not a file. Use another name.`);
  return name.slice(0, end);
}

/** The one spelling of a path that Windows would open from the folder `base`. It touches nothing. */
export function resolveWindowsPath(base: string, given: string): string {
  const path = withoutNamespace(given.replaceAll("/", "\\"));
  if (/^\\(\\[?.]|\?\?)(\\|$)/.test(path)) {
    throw new FileError(`${given} is a device path. Use a path with a drive letter.`);
  }
  if (/^[a-z]:(?!\\)/i.test(path) && path.slice(0, 2).toLowerCase() !== base.slice(0, 2).toLowerCase()) {
    throw new FileError(`${given} depends on that drive's current folder. Put a backslash after the colon.`);
  }
  if (path.startsWith("\\\\") && !/^\\\\[^\\]+\\+[^\\]/.test(path)) {
    throw new FileError(`${given} is not a whole network path. Write it as \\\\server\\share\\file.`);
  }
  const resolved = win32.resolve(base, path);
  const { root } = win32.parse(resolved);
  const names = resolved.slice(root.length).split("\\").filter(Boolean);
  return root + names.map((name) => plainName(name, given)).join("\\");
}

/** Windows reports such a name as missing or invalid, which does not say what to change. */
export function assertWindowsAllows(path: string): void {
  const odd = /[<>"|?*]|[^ -\uffff]/.exec(path)?.[0];
  if (odd === undefined) return;
  const advice = "?*".includes(odd) ? " Wildcards are not expanded here." : "";
  throw new FileError(`${path} has ${JSON.stringify(odd)} in a name, which Windows does not allow.${advice}`);
}

/** Whether it is on a share other than that of `base`. Even a stat there sends the user's credentials. */
export function isForeignShare(base: string, path: string): boolean {
  const share = (of: string): string => win32.parse(of).root.replace(/\\$/, "").toLowerCase();
  return path.startsWith("\\\\") && share(path) !== share(base);
}

/** `\\host\C$\a` is `C:\a` if the host is this machine, which can go by any name. */
export function behindAdminShare(path: string): string | undefined {
  const match = /^\\\\[^\\]+\\([a-z])\$(?:\\(.*))?$/i.exec(path);
  return match ? `${match[1]}:\\${match[2] ?? ""}` : undefined;
}
