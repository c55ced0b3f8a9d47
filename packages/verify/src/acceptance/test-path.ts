import { existsSync, lstatSync, readdirSync } from "node:fs";
import { dirname, posix } from "node:path";
import { type Boundary, fold, isInUntrackedFolder } from "@tiller/workspace";
import type { Work } from "../work.ts";

const EXAMPLES = "acceptance.test.mjs, test_acceptance.py, acceptance_test.go or tests/acceptance_test.rs";

function stemOf(name: string): string {
  return fold(posix.parse(name).name);
}

/** Where a test goes, with links resolved. Throws unless it is a new file that nothing would load in place of another. */
export function testPath(given: string, boundary: Boundary, work: Work): string {
  const place = boundary.locate(given, "write");
  const { path } = place;
  const name = posix.basename(path);
  const refuse = (why: string): never => {
    throw new Error(`${given} ${why}`);
  };
  if (place.zone === "outside") refuse("is outside the project. Give a relative path.");
  if (place.zone === "forbidden") refuse("is protected. Put your test in another folder.");
  // No runner, compiler or import picks up a file with such a name as anything but a test.
  const isTestName =
    /acceptance/i.test(name) && /test|spec/i.test(name) && !/(?<!_test)\.go$|\.pth$|\.d\.ts$/.test(name);
  if (!isTestName) refuse(`is not a name for your tests. It must hold "acceptance" and "test", as in ${EXAMPLES}.`);
  if (place.sensitive || place.secret || isInUntrackedFolder(path) || /(^|\/)\.git\//i.test(path))
    refuse("would be configuration or a dependency. Put your test beside the project's own.");

  const folder = dirname(boundary.absolute(place));
  const siblings = existsSync(folder) && lstatSync(folder).isDirectory() ? readdirSync(folder) : [];
  const isTaken =
    siblings.some((other) => stemOf(other) === stemOf(name)) ||
    work.files.some((file) => fold(file.path) === fold(path));
  if (isTaken) refuse("would replace or hide a file of the project. Choose another name.");
  return path;
}
