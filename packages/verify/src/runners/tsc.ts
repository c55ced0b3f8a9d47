import { brief, noReport, pathIn, tally } from "./node-results.ts";
import { type NodeTool, without } from "./node-tool.ts";

const DIAGNOSTIC = /^(?:(\S.*?)\((\d+),\d+\): )?error (TS\d+): (.*(?:\r?\n {2}.*){0,2})/gm;

function isBuild(words: readonly string[]): boolean {
  return /^(-b|--build)$/.test(words[1] ?? "");
}

export const tsc: NodeTool = {
  runner: "tsc",
  accept(words) {
    if (!/^(tsc|tsgo|vue-tsc)$/.test(words[0] ?? "") || words.includes("--clean")) return undefined;
    return without(words, /^(-w|--watch|--preserveWatchOutput|--pretty)$/);
  },
  // A build goes by the times of files, which mean nothing in a copy.
  withReport: (words) => [...words, "--pretty", "false", ...(isBuild(words) ? ["--force"] : [])],
  read(finished, { project }) {
    if (finished.truncated) return { kind: "exit" };
    const found = [...finished.stdout.matchAll(DIAGNOSTIC)].map(([, file, line, rule = "", message = ""]) => ({
      file: file ? pathIn(finished.root, project, file) : "",
      rule,
      line,
      message: brief(message, finished.root),
    }));
    // An error that is in no file is about the options, and then nothing was checked.
    if (finished.exitCode && !found.some(({ file }) => file)) return noReport("TypeScript", finished);
    return tally(found.map((one) => ({ ...one, file: one.file || "The project" })));
  },
};
