import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

/** A new Windows lacks this library, and what imports it then fails with an error that does not name it. */
export function visualCppNotices(): string[] {
  if (process.platform !== "win32") return [];
  const { SystemRoot = "C:\\Windows", PATH = "" } = process.env;
  const folders = [join(SystemRoot, "System32"), dirname(process.execPath), ...PATH.split(delimiter)];
  if (folders.some((folder) => folder && existsSync(join(folder, "vcruntime140.dll")))) return [];
  return [
    `The sandbox, the keychain and built-in models need the Microsoft Visual C++ Redistributable, which is not installed. Install https://aka.ms/vs/17/release/vc_redist.${process.arch}.exe, then start Tiller again.`,
  ];
}
