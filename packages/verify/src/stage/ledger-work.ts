import { type Earlier, type Ledger, type Outcome, outcomesOf, Pace, split } from "@tiller/workspace/ledger";
import type { ChangedFile, Work } from "../work.ts";
import { diffOfAll } from "./diff.ts";
import { type Digests, fingerprint } from "./fingerprint.ts";
import type { Staging } from "./open-stage.ts";
import { Sources } from "./sources.ts";

interface Origin extends Omit<Staging, "sources"> {
  readonly ledger: Ledger;
  readonly chatId: string;
  readonly turnIds: readonly string[];
  /** Tiller's own data. */
  readonly closed: readonly string[];
  readonly digests: Digests;
}

const BUILT =
  /(^|\/)(\.[^/]+|dist|build|out|target|coverage|htmlcov|node_modules|site-packages|__pycache__|[^/]*\.egg-info)\//;
const UNWATCHED = "The workspace is too large to follow, so a command may have changed files unnoticed.";

function changedFile({ path, change, text, countLines }: Outcome): ChangedFile {
  let counts: ReturnType<typeof countLines> | undefined;
  const counted = (): ReturnType<typeof countLines> => {
    counts ??= countLines();
    return counts;
  };
  return {
    path,
    change,
    get added() {
      return counted().added;
    },
    get removed() {
      return counted().removed;
    },
    before: () => text("before"),
    after: () => text("after"),
  };
}

/** What these turns did. It reads only the files that they changed. */
export async function workOf(origin: Origin): Promise<Work> {
  const { ledger, boundary, closed, digests } = origin;
  const { root } = boundary;
  await ledger.settle();
  const outcomes = await outcomesOf(root, ledger.histories(origin), ledger.store.contents);
  const ignoreFiles = outcomes.filter(({ path }) => split(path)[1] === ".gitignore");
  const now = new Sources(root);
  const before = ignoreFiles.length
    ? new Sources(root, new Map(ignoreFiles.map(({ path, text }) => [path, text("before") ?? ""])))
    : now;

  const pace = new Pace();
  const own: Outcome[] = [];
  const ignored: Outcome[] = [];
  for (const outcome of outcomes) {
    if (pace.isDue) await pace.rest();
    const { path, change, isFolder } = outcome;
    // A new line in .gitignore must not hide an edit.
    if (!isFolder && (now.has(path, false) || (change !== "created" && before.has(path, false)))) own.push(outcome);
    else if (!isFolder && !BUILT.test(path)) ignored.push(outcome);
  }
  const files = own.map(changedFile);
  const earlier = new Map<string, Earlier>(
    outcomes.flatMap(({ path, earlier }) => (earlier === undefined ? [] : [[path, earlier]])),
  );
  const isOpen = (path: string): boolean => !boundary.locate(path, "read", { followLink: false }).secret;

  return {
    root,
    files,
    ignored: ignored.map(changedFile),
    gap: ledger.mayHaveMissed(origin.turnIds) ? UNWATCHED : own.find(({ gap }) => gap)?.gap,
    diff: async (maxChars) =>
      diffOfAll(
        files.filter(({ path }) => isOpen(path)),
        maxChars,
      ),
    fingerprint: (moment) =>
      fingerprint({ root, closed, digests, ...(moment === "before" && { earlier, sources: before }) }),
    async openStage(moment, signal, extra = new Map()) {
      const { openStage } = await import("./open-stage.ts");
      const layers =
        moment === "now"
          ? { earlier: new Map(), touched: files.map(({ path }) => path), extra }
          : { earlier: new Map([...earlier].filter(([path, state]) => !state || isOpen(path))), touched: [], extra };
      return openStage({ ...origin, sources: now }, layers, signal);
    },
  };
}
