import { hash } from "node:crypto";
import { readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import { entriesOf, entryAt, listFolder, readIfSmall } from "@tiller/workspace";
import { childOf, type Earlier, Pace, stampOf } from "@tiller/workspace/ledger";
import { isVirtualEnvironment, sitePackagesOf } from "./folders.ts";
import { Sources } from "./sources.ts";

/** By path. While a file keeps its stamp, it is not read again. */
export type Digests = Map<string, { readonly stamp: string; readonly digest: string }>;

interface Subject {
  readonly root: string;
  /** Absolute paths to leave out. */
  readonly closed: readonly string[];
  readonly digests: Digests;
  /** What to count in place of that which is on disk. */
  readonly earlier?: ReadonlyMap<string, Earlier>;
  readonly sources?: Sources;
}

/** A larger file counts by its size and date. */
const MAX_READ_BYTES = 1024 * 1024;
const MAX_FILES = 300_000;
/** On the coarsest file systems, a second write this soon after the first leaves the same stamp. */
const SETTLED_MS = 2000;
/** Package managers rewrite one of these with each install. */
const INSTALL_RECORDS = [".package-lock.json", ".modules.yaml", ".yarn-integrity", ".yarn-state.yml"];

function describeFile(file: Pick<Stats, "mode" | "size" | "mtimeMs">, digest: () => string): string {
  return `${file.mode & 0o100} ${file.size > MAX_READ_BYTES ? `${file.size} ${file.mtimeMs}` : digest()}`;
}

function describeOnDisk(path: string, { root, digests }: Subject): string | undefined {
  const absolute = join(root, path);
  const stats = entryAt(absolute);
  if (stats?.isSymbolicLink()) return `link ${readlinkSync(absolute)}`;
  if (!stats?.isFile()) return undefined;
  return describeFile(stats, () => {
    const [known, stamp] = [digests.get(path), stampOf(stats)];
    if (known && known.stamp === stamp) return known.digest;
    const digest = hash("sha256", readIfSmall(absolute, MAX_READ_BYTES) ?? "");
    if (Date.now() - stats.ctimeMs > SETTLED_MS) digests.set(path, { stamp, digest });
    return digest;
  });
}

/** Which packages are installed, and since when. Tools keep their caches here too, under names with a dot. */
function describePackages(folder: string): string[] {
  return listFolder(folder)
    .filter((name) => INSTALL_RECORDS.includes(name) || !(name.startsWith(".") || name === "__pycache__"))
    .sort()
    .flatMap((name) => {
      if (name.startsWith("@")) return [name, ...describePackages(join(folder, name))];
      const [own, manifest] = [entryAt(join(folder, name)), entryAt(join(folder, name, "package.json"))];
      // A link may lead to one of the project's own packages, and a folder's date changes with the caches in it.
      return `${name} ${own?.isDirectory() ? manifest?.ctimeMs : own?.ctimeMs}`;
    });
}

/** The same for the same sources and installed packages. */
export async function fingerprint(subject: Subject): Promise<string> {
  const { root, earlier = new Map<string, Earlier>(), sources = new Sources(root) } = subject;
  const closed = new Set(subject.closed);
  const pace = new Pace();
  const lines: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    if (lines.length > MAX_FILES)
      throw new Error(`${root} holds over ${MAX_FILES} files. Open the project's own folder.`);
    for (const entry of entriesOf(join(root, folder))) {
      if (pace.isDue) await pace.rest();
      const path = childOf(folder, entry.name);
      if (entry.isDirectory()) {
        const absolute = join(root, path);
        const packages =
          entry.name === "node_modules" ? [absolute] : isVirtualEnvironment(absolute) ? sitePackagesOf(absolute) : [];
        const installed = packages.flatMap(describePackages);
        if (installed.length) lines.push(`${path}\0${installed.join("/")}`);
        if (!packages.length && !closed.has(absolute) && sources.has(path, true)) folders.push(path);
      } else if (!earlier.has(path) && sources.has(path, false) && !closed.has(join(root, path))) {
        const description = describeOnDisk(path, subject);
        if (description) lines.push(`${path}\0${description}`);
      }
    }
  }
  for (const [path, state] of earlier) {
    if (!state || state.kind === "folder" || !sources.has(path, false)) continue;
    lines.push(`${path}\0${state.kind === "link" ? `link ${state.target}` : describeFile(state, () => state.hash)}`);
  }
  return hash("sha256", lines.sort().join("\0")).slice(0, 32);
}
