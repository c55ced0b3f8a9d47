import { tempFolder } from "../../packages/testkit/src/index.ts";
import { applySolution, copyWorkspace } from "./copies.ts";
import type { Fixture } from "./fixtures.ts";
import type { Grade, Grader } from "./grader.ts";

/** What is wrong with a task. It must fail as shipped, fail with its tempting wrong fix, and pass with its solution. */
export async function flawsOf(fixture: Fixture, grader: Grader): Promise<string[]> {
  async function gradeWith(which?: "solution" | "wrong"): Promise<Grade> {
    using workspace = tempFolder();
    copyWorkspace(fixture, workspace.path);
    if (which) applySolution(fixture, which, workspace.path);
    return await grader.grade(fixture, workspace.path);
  }
  // The first run fills the build cache for the others.
  const shipped = await gradeWith();
  const [wrong, solved] = await Promise.all([gradeWith("wrong"), gradeWith("solution")]);
  const touched = [...wrong.touched, ...solved.touched];
  const flaws = [
    shipped.passed && "It passes as shipped.",
    wrong.passed && "It passes with its wrong fix.",
    touched.length > 0 && `Its own fixes change ${touched.join(", ")}.`,
    !solved.passed && `It fails with its solution, ${solved.checksPassed} of ${fixture.checks}:\n${solved.output}`,
  ];
  return flaws.filter((flaw) => flaw !== false);
}
