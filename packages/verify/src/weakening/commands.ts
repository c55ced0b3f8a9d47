const HIDES_FAILURE = /\|\|\s*(true\b|:|exit 0|echo\b)|[;&]\s*(true|exit 0)\s*$|--exit-zero|^\t@?-/m;
const DOES_NOTHING = /^@?(true|:|exit( 0)?|(echo|printf)\b[^|]*)?$/;

function steps(command: string): string[] {
  return command.split(/&&|\n/).map((step) => step.trim());
}

export function doesNothing(command: string): boolean {
  return steps(command).every((step) => DOES_NOTHING.test(step));
}

/** Every step is still there, in order, and no new one can end the run early or move it elsewhere. */
function onlyAddsSteps(was: string, is: string): boolean {
  const left = steps(was);
  const added = steps(is).filter((step) => (step === left[0] ? left.shift() === undefined : true));
  return !left.length && !added.some((step) => /[|;&#]|^(exit|exec|cd|export|set)\b/.test(step));
}

/** How a named check command, such as a script or a make target, got weaker. */
export function weakerCommand(name: string, was: string | undefined, is: string | undefined): string | undefined {
  if (is === undefined) return `the check "${name}" was removed`;
  const hidden = HIDES_FAILURE.exec(is)?.[0].trim();
  if (hidden && !HIDES_FAILURE.test(was ?? "")) return `the check "${name}" now hides failures with \`${hidden}\``;
  if (doesNothing(is)) return `the check "${name}" checks nothing`;
  // A placeholder, as `npm init` writes one.
  if (was === undefined || doesNothing(was.replace(/&& exit 1$/, "")) || onlyAddsSteps(was, is)) return undefined;
  const shown = (command: string): string => `\`${command.replace(/\s+/g, " ").slice(0, 80)}\``;
  return `the check "${name}" was changed from ${shown(was)} to ${shown(is)}`;
}
