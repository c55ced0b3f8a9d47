import type { Acceptance, Requirement } from "@tiller/protocol";

type Run = Acceptance["runs"][number];

const NAMED = 3;

/** Why the run that a requirement cites does not bear its status out. */
export function objectionTo({ status, run: id }: Requirement, runs: readonly Run[]): string | undefined {
  if (status === "untested") return undefined;
  const run = runs.find((one) => one.id === id);
  if (!run) return id === undefined ? 'Give the number of the run that shows it, as "run".' : `There is no run ${id}.`;
  if (run.problem) return `Run ${id} is no evidence. ${run.problem}`;
  if ((run.exitCode === 0) === (status === "passed")) return undefined;
  return status === "passed"
    ? `Run ${id} exited with ${run.exitCode}, so it shows no pass. Run the passing tests alone, or say "untested".`
    : `Run ${id} exited with 0, so it shows no failure.`;
}

function named(requirements: readonly Requirement[]): string {
  const texts = requirements.slice(0, NAMED).map(({ text }) => text.slice(0, 120).toWellFormed().replace(/\.$/, ""));
  return texts.join("; ") + (requirements.length > NAMED ? ` and ${requirements.length - NAMED} more` : "");
}

/** What a report comes to, once nothing in it is objected to. */
export function conclude(requirements: readonly Requirement[]): Pick<Acceptance, "status" | "headline"> {
  const total = requirements.length;
  const share = (some: readonly Requirement[]): string =>
    `${some.length} of ${total} requirement${total === 1 ? "" : "s"}`;
  const failed = requirements.filter(({ status }) => status === "failed");
  const untested = requirements.filter(({ status }) => status === "untested");
  if (failed.length) return { status: "failed", headline: `${share(failed)} failed: ${named(failed)}.` };
  if (!total) return { status: "inconclusive", headline: "The tester named no requirements." };
  if (untested.length)
    return { status: "inconclusive", headline: `${share(untested)} not tested: ${named(untested)}.` };
  return { status: "passed", headline: `${share(requirements)} passed independent tests.` };
}
