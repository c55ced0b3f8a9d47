import { join } from "node:path";
import * as z from "zod";
import type { Check, Finished, Report, TestResult } from "../check.ts";
import { lineOf, notStarted } from "./command.ts";
import { readExamples, readHarness } from "./libtest.ts";
import { jsonLines } from "./report-json.ts";
import { steadyPath } from "./steady.ts";

const Message = z.object({
  reason: z.string(),
  success: z.boolean().optional(),
  executable: z.string().nullish(),
  target: z.object({ src_path: z.string() }).optional(),
  message: z.object({ level: z.string(), rendered: z.string().nullable() }).optional(),
});

const BUILT = /^\{"reason":"build-finished".*\n/m;
const HEADING = /^(?: {5}Running (?=.*\)$).*\((.+)\)| {3}Doc-tests (\S+))$/gm;
const TARGET_FAILED = /^error: (doc)?test failed, to rerun pass /m;

function fileName(path: string): string {
  return path.replace(/^.*[\\/]/, "");
}

/** `sources` names the source file of each test program. A line that names another program is a test's own. */
function testsIn(text: string, sources: ReadonlyMap<string, string>): Map<string, TestResult> {
  const headings = [...text.matchAll(HEADING)].filter(([, program]) => !program || sources.has(fileName(program)));
  const tests = new Map<string, TestResult>();
  for (const [position, { 1: program, 2: crate, index }] of headings.entries()) {
    const section = text.slice(index, headings[position + 1]?.index);
    const target = program ? (sources.get(fileName(program)) ?? "") : `${crate} examples`;
    const run = program ? readHarness(section) : readExamples(section);
    for (const [name, result] of run?.tests ?? []) tests.set(program ? `${target}::${name}` : name, result);
    const isExplained = [...(run?.tests.values() ?? [])].some(({ status }) => status === "failed");
    if (run?.isComplete === false || (TARGET_FAILED.test(section) && !isExplained))
      tests.set(target, { status: "failed", detail: section.trim().split("\n").slice(-12).join("\n") });
    // With `harness = false`, the program is the test. So it is if it garbles its results.
    else if (!run || run.isGarbled) tests.set(target, { status: "passed" });
  }
  return tests;
}

function read(finished: Finished): Report & { output?: string } {
  const text = finished.stdout.replaceAll("\r\n", "\n");
  const built = BUILT.exec(text);
  const build = built ? text.slice(0, built.index + built[0].length) : text;
  const messages = jsonLines(build, Message);
  const rendered = messages.flatMap(({ message }) => (message?.level === "error" ? (message.rendered ?? []) : []));
  const errors = [...new Set(rendered)];
  const run = text.slice(build.length);
  const output = errors.join("") + build.replace(/^\{"reason".*\n?/gm, "") + run + finished.stderr;
  const refused = (problem: string): Report & { output: string } => ({ kind: "not_started", problem, output });
  if (finished.truncated) return refused("It printed too much for its results to be read.");
  // One error keeps every test of every crate from running.
  if (errors[0]) return refused(`It does not compile: ${errors[0].split("\n", 2).join("").replace(/ +-->/, ", at")}.`);
  if (!messages.some(({ success }) => success)) {
    if (/offline/.test(output)) return refused("A crate that it needs is not on this machine. Run `cargo fetch`.");
    const said = /^error.*/m.exec(output)?.[0] ?? output.trim().slice(-300);
    return notStarted({ ...finished, stderr: output }, "Install Rust.") ?? refused(`Cargo did not start: ${said}`);
  }
  const sources = new Map<string, string>();
  for (const { executable, target } of messages)
    if (executable && target) sources.set(fileName(executable), steadyPath(target.src_path, finished.root));
  return { kind: "tests", tests: testsIn(run, sources), output };
}

/** `args` must be plain words, as cmd.exe reads them. */
export function cargoTestCheck(origin: Pick<Check, "project" | "source">, args: readonly string[]): Check {
  const added = ["--no-fail-fast", "--offline", "--message-format=json"].filter((flag) => !args.includes(flag));
  const words = ["cargo", "test", ...added, ...args];
  return {
    ...origin,
    runner: "cargo test",
    command: lineOf(["cargo", "test", ...args]),
    plan({ root }) {
      const target = join(root, origin.project, "target");
      return {
        // Cargo names each program on stderr, and its results follow on stdout.
        command:
          process.platform === "win32"
            ? ["cmd", "/d", "/c", ...words, "2>&1"]
            : ["sh", "-c", 'exec "$@" 2>&1', "sh", ...words],
        cwd: origin.project,
        env: {
          // In a folder that they shared, one copy would run what the other has built.
          ...{ CARGO_TARGET_DIR: target, CARGO_BUILD_BUILD_DIR: target },
          ...{ CARGO_TERM_COLOR: "never", CARGO_TERM_QUIET: "false", CARGO_TERM_VERBOSE: "false" },
          ...{ RUST_TEST_NOCAPTURE: "0", RUSTUP_AUTO_INSTALL: "0" },
        },
      };
    },
    read,
  };
}
