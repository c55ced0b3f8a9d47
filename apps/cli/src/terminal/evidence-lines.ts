import type { Acceptance, ChatEvent, CheckResult, Evidence, Findings } from "@tiller/protocol";
import { paint } from "./colour.ts";
import { revealed } from "./printable.ts";

const NAMED = 10;
const COLOURS = { passed: "green", failed: "red" } as const;
const PHASES = { now: "Checking", before: "Checking the state before", again: "Checking again" };

function title(label: string, status: string, headline: string, stream?: NodeJS.WriteStream): string {
  const colour = status === "passed" || status === "failed" ? COLOURS[status] : "yellow";
  return `${paint(colour, `${label}: ${status}.`, stream)} ${revealed(headline)}`;
}

function findingLines(label: string, { first, total }: Findings): string[] {
  const shown = first.slice(0, NAMED);
  const rest = total - shown.reduce((sum, { count = 1 }) => sum + count, 0);
  const names = shown.map(({ id, count = 1 }) => revealed(id) + (count > 1 ? ` (${count})` : ""));
  return [...names, ...(rest > 0 ? [`and ${rest} more`] : [])].map((name) => `    ${label.padEnd(6)}${name}`);
}

function checkLines(check: CheckResult): string[] {
  const { command, project, outcome, newFailures, oldFailures, fixed, flaky, lost } = check;
  return [
    `  ${revealed(command + (project && ` (in ${project})`))}: ${outcome === "empty" ? "nothing passed" : outcome}`,
    ...findingLines(outcome === "failed" ? "new" : "fails", newFailures),
    ...findingLines("old", oldFailures),
    ...findingLines("fixed", fixed),
    ...findingLines("flaky", flaky),
    ...findingLines("lost", lost),
  ];
}

export function evidenceLines(evidence: Evidence, stream?: NodeJS.WriteStream): string[] {
  const { verdict, headline, reasons, checks, unsandboxed } = evidence;
  return [
    title(unsandboxed ? "Checks, unsandboxed" : "Checks", verdict.replace("_", " "), headline, stream),
    ...reasons.filter((reason) => reason !== headline).map((reason) => `  ${revealed(reason)}`),
    ...checks.flatMap(checkLines),
  ];
}

export function acceptanceLines(
  { status, headline, requirements, unsandboxed }: Acceptance,
  stream?: NodeJS.WriteStream,
): string[] {
  return [
    title(unsandboxed ? "Acceptance, unsandboxed" : "Acceptance", status, headline, stream),
    ...requirements.map(
      ({ text, status, note }) =>
        `  ${status.padEnd(9)}${revealed(status === "passed" || !note ? text : `${text}: ${note}`)}`,
    ),
  ];
}

/** What a person at the terminal is told of checks, other agents and memory. */
export function linesOf(event: ChatEvent): string[] {
  const dim = (text: string): string[] => [paint("dim", revealed(text))];
  switch (event.type) {
    case "verification.progress":
      return dim(`${PHASES[event.phase]}: ${event.command}`);
    case "verification.finished":
      return event.verdict === "not_applicable" ? [] : evidenceLines(event);
    case "acceptance.started":
      return dim("Another agent is testing the change…");
    case "acceptance.finished":
      return acceptanceLines(event);
    case "subagent.started":
      return event.ofCallId ? dim(`  Sub-agent: ${event.task.slice(0, 200)}`) : [];
    case "subagent.stepped":
      return event.calls.flatMap(({ tool, target }) => dim(`    ${tool} ${target}`));
    case "memory.recalled":
      return event.lessons.flatMap(({ text }) => dim(`Recalled: ${text}`));
    default:
      return [];
  }
}

/** The command that takes up an offer. `flags` name the chat. With none, it is the one open in this terminal. */
export function offerLine(offer: Pick<Evidence, "offer"> | { reason: string }, flags?: string): string {
  const command = (name: string): string => (flags === undefined ? `/${name}` : `tiller ${name}${flags}`);
  if ("reason" in offer) return `${revealed(offer.reason)} To start it: ${command("accept")}\n`;
  if (offer.offer?.kind !== "host") return offer.offer ? `To run them: ${command("verify")}\n` : "";
  return `To run ${revealed(offer.offer.commands.join(", "))} outside the sandbox: ${command("verify")} --allow host\n`;
}
