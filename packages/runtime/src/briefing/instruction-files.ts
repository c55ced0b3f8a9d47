import { dirname, join, relative } from "node:path";
import { type InstructionFileInfo, messageOf } from "@tiller/protocol";
import { type Boundary, isInside } from "@tiller/workspace";
import { readMarkdown } from "./front-matter.ts";
import { isThere } from "./on-disk.ts";

export interface InstructionFile extends InstructionFileInfo {
  /** Relative to the workspace, with forward slashes. */
  readonly name: string;
  readonly text: string;
}

/** From the repository's root down to the workspace. Outside a repository, only the workspace. */
function foldersDownTo(root: string): string[] {
  const folders: string[] = [];
  for (let folder = root; !folders.includes(folder); folder = dirname(folder)) {
    folders.unshift(folder);
    if (isThere(join(folder, ".git"))) return folders;
  }
  return [root];
}

/** `above` are the folders over the workspace, whose files a link may share. */
export function instructionsIn(boundary: Boundary, folder: string, above: readonly string[] = []): InstructionFile[] {
  const path = join(folder, "AGENTS.md");
  if (!isThere(path)) return [];
  const name = relative(boundary.root, path).replaceAll("\\", "/");
  try {
    const place = boundary.locate(path, "read");
    const real = boundary.absolute(place);
    if (place.secret || place.zone === "forbidden")
      throw new Error("It leads to a file that may hold passwords or keys.");
    const isShared = above.includes(dirname(real)) && /[\\/](AGENTS|CLAUDE|GEMINI)\.md$/.test(real);
    if (!isInside(boundary.root, real) && !isShared) throw new Error("It is a link that leads out of the workspace.");
    const text = readMarkdown(real).trim();
    return [{ name, path, text, bytes: Buffer.byteLength(text), usable: true, problems: [] }];
  } catch (error) {
    return [{ name, path, text: "", bytes: 0, usable: false, problems: [messageOf(error)] }];
  }
}

/** Those that hold for the whole workspace, the outermost first. */
export function findInstructions(boundary: Boundary): InstructionFile[] {
  // A scratch workspace lies in the data folder, and what is above that is not its project.
  const all = foldersDownTo(boundary.root);
  const isScratch = all.length > 1 && boundary.locate("..", "read").zone === "forbidden";
  const folders = isScratch ? [boundary.root] : all;
  const files = folders.flatMap((folder) => instructionsIn(boundary, folder, folders));
  return files.filter(({ text }, index) => !text || files.findIndex((other) => other.text === text) === index);
}
