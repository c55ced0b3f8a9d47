import type { Work } from "../work.ts";

const NAMED_FILES = 40;

interface Briefing {
  /** The user's own words: for this work, and before it. */
  readonly requests: readonly string[];
  readonly earlierRequests: readonly string[];
  /** The project's own check commands. */
  readonly commands: readonly string[];
  readonly earlierTests: ReadonlyMap<string, string>;
  /** For all but `requests`, which are never cut. */
  readonly maxChars: number;
}

/** No file can end its own section, and so pass for the user. */
function section(name: string, text: string): string {
  return `<${name}>\n${text.replace(/<(?=\/?(request|diff|tests|earlier_messages)>)/g, "&lt;")}\n</${name}>`;
}

function cut(text: string, chars: number): string {
  return text.length > chars ? `${text.slice(0, chars).toWellFormed()}\n[The rest is cut.]` : text;
}

/** The tester's first message. Nothing that the author said or thought goes into it. */
export async function testerBrief(work: Work, briefing: Briefing): Promise<string> {
  const { requests, earlierRequests, commands, earlierTests, maxChars } = briefing;
  const files = work.files.slice(0, NAMED_FILES).map(({ path, change }) => `${path} (${change})`);
  const more = work.files.length > NAMED_FILES ? ` and ${work.files.length - NAMED_FILES} more` : "";
  const earlier = earlierRequests.map((text) => cut(text, maxChars * 0.05)).join("\n\n");
  const tests = [...earlierTests].map(([path, text]) => `${path}:\n${cut(text, (maxChars * 0.3) / earlierTests.size)}`);
  return [
    earlier &&
      `What the user wrote earlier, only to help you understand the request:\n${section("earlier_messages", earlier)}`,
    `The user's request:\n${section("request", requests.join("\n\n"))}`,
    `Changed files: ${files.join(", ")}${more}.\n${section("diff", await work.diff(Math.floor(maxChars * (tests.length ? 0.55 : 0.85))))}`,
    commands.length && `The project's own checks are: ${commands.join("; ")}`,
    tests.length &&
      `You tested an earlier version with the files below. They are still in place, so run them again first.\n${section("tests", tests.join("\n\n"))}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
