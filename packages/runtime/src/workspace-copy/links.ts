import { copyFile, readlink, stat, symlink } from "node:fs/promises";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { codeOf } from "@tiller/protocol";
import { isInside, realPath } from "@tiller/workspace";
import { type Copying, inCopy } from "./copying.ts";

/** A loop of links leads nowhere, so its spelling is all there is. */
function leadsTo(folder: string, text: string): string {
  try {
    return realPath(resolve(folder, text));
  } catch {
    return resolve(folder, text);
  }
}

/** What the link says in the copy. Undefined if that could only be a way back into the original. */
function retarget(source: string, target: string, text: string, copying: Copying): string | undefined {
  const [folder, named] = [dirname(source), resolve(dirname(source), text)];
  const isSameInCopy = !isAbsolute(text) && resolve(dirname(target), text) === inCopy(named, copying);
  if (isSameInCopy) return text;
  const real = leadsTo(folder, text);
  const moved = inCopy(named, copying) ?? inCopy(real, copying);
  if (moved) return isAbsolute(text) ? moved : relative(dirname(target), moved) || ".";
  return isInside(real, copying.from) ? undefined : named;
}

export async function copyLink(source: string, target: string, copying: Copying): Promise<void> {
  const text = retarget(source, target, await readlink(source), copying);
  if (text === undefined) return copying.leaveOut(source, "it links to a folder that holds the original");
  if (process.platform !== "win32") return symlink(text, target);
  // Only junctions can be made without a privilege.
  if ((await stat(source)).isDirectory()) return symlink(resolve(dirname(target), text), target, "junction");
  await symlink(text, target, "file").catch((error: unknown) => {
    if (codeOf(error) !== "EPERM") throw error;
    return copyFile(source, target);
  });
}
