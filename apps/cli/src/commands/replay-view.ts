import type { Effect, EventOf, LogEvent, RunHeader, RunNote, Usage } from "@tiller/protocol";
import type { RunLogLine } from "@tiller/runtime/run-log";
import { paint, paintDiffLine } from "../terminal/colour.ts";
import { subjectOf } from "../terminal/describe.ts";
import { acceptanceLines, evidenceLines } from "../terminal/evidence-lines.ts";
import { printable, revealed, revealedLine } from "../terminal/printable.ts";
import { UsageLine } from "../terminal/usage-line.ts";

const OUTPUT_LINES = 20;
const LINE_CHARS = 400;

const title = (style: Parameters<typeof paint>[0], text: string): string =>
  paint(style, revealedLine(text), process.stdout);

const cut = (line: string): string => (line.length > LINE_CHARS ? `${line.slice(0, LINE_CHARS)}…` : line);

/** Indented, so that nothing in it can pass for a line of ours. */
function quoted(text: string | undefined): string[] {
  const shown = printable(text ?? "").trimEnd();
  return shown ? shown.split("\n").map((line) => `    ${line}`) : [];
}

function shortened(output: string): string[] {
  const lines = quoted(output).map(cut);
  const more = lines.length - OUTPUT_LINES;
  if (more < 2) return lines;
  const gap = title("dim", `    … ${more} more lines (--json has them)`);
  return [...lines.slice(0, OUTPUT_LINES / 2), gap, ...lines.slice(-OUTPUT_LINES / 2)];
}

function diffLines(diff = ""): string[] {
  const lines = diff ? revealed(diff.replaceAll("\r\n", "\n").trimEnd()).split("\n") : [];
  return lines.map((line) => `    ${paintDiffLine(line, process.stdout)}`);
}

function effectLines(effect: Effect): string[] {
  if (effect.kind !== "write") return [];
  return [...diffLines(effect.diff), ...(effect.diffTruncated ? [title("dim", "    … the diff goes on")] : [])];
}

const tokens = (usage: Usage | undefined): string =>
  usage ? `, ${usage.inputTokens} tokens in, ${usage.outputTokens} out` : "";

function headerLines({ at, chatId, turnId, version, platform, workspace, mode, model }: RunHeader): string[] {
  return [
    title("bold", `Turn ${turnId} of chat ${chatId}, ${at}`),
    title("dim", `Tiller ${version} on ${platform}${model ? `, ${model.model} over ${model.api}` : ""}`),
    title("dim", `${workspace}, mode ${mode}`),
    "",
  ];
}

function messageLines(message: EventOf<"message.completed">): string[] {
  if (message.role === "user") return [title("bold", "User"), ...quoted(message.text)];
  const { model, finishReason, durationMs, usage, text, toolCalls } = message;
  return [
    title("dim", `  ${model} replied (${finishReason}, ${durationMs} ms${tokens(usage)})`),
    ...quoted(text),
    ...toolCalls.map((call) => title("dim", cut(`  calls ${call.tool} ${call.arguments}`))),
  ];
}

function eventLines(event: LogEvent): string[] {
  const warning = (text: string): string[] => [title("yellow", `  ${text}`)];
  switch (event.type) {
    case "step.started":
      return ["", title("bold", `Step ${event.step}`)];
    case "message.completed":
      return messageLines(event);
    case "approval.requested":
      return warning(`Asks for ${event.tool}: ${event.effects.map(subjectOf).join(", ")}`);
    case "approval.resolved": {
      const verb = event.decision === "allow" ? "Allowed" : "Denied";
      return [...warning(`${verb} (${event.by})`), ...quoted(event.note)];
    }
    case "question.asked":
      return [...warning("Asks the user"), ...quoted(event.question)];
    case "question.answered":
      return [...warning("The user answers"), ...quoted(event.answer)];
    case "tool.started":
      return [
        title("bold", `  • ${event.tool} ${event.effects.map(subjectOf).join(", ")}`),
        ...event.effects.flatMap(effectLines),
      ];
    case "tool.finished": {
      const { tool, status, exitCode, durationMs, output } = event;
      const line = `  ${tool}: ${status}${exitCode ? `, exit code ${exitCode}` : ""}, ${durationMs} ms`;
      return [title(status === "ok" ? "dim" : "red", line), ...shortened(output)];
    }
    case "changes.recorded":
      return [title("dim", `  Changed: ${event.paths.join(", ")}${event.files > event.paths.length ? ", …" : ""}`)];
    case "step.retrying":
      return warning(`Trying again after ${event.delayMs} ms`);
    case "recovery.started":
      return warning(`${event.reason} (${event.strategy}, attempt ${event.attempt})`);
    case "context.compacted":
      return [
        ...warning(`Compacted from ${event.tokensBefore} to ${event.tokensAfter} tokens`),
        ...quoted(event.summary),
      ];
    case "verification.finished":
      return [
        ...evidenceLines(event, process.stdout).map((line) => `  ${line}`),
        ...event.checks.flatMap(({ outcome, output }) => (outcome === "passed" ? [] : shortened(output))),
      ];
    case "acceptance.finished":
      return acceptanceLines(event, process.stdout).map((line) => `  ${line}`);
    case "acceptance.offered":
      return warning(event.reason);
    case "subagent.started":
      return [
        title("bold", `  Agent ${event.agentId} ${event.ofCallId ? "investigates" : "tests the change"}`),
        ...shortened(event.task),
      ];
    case "subagent.stepped":
      return event.calls.map(({ tool, target }) => title("dim", cut(`  Agent ${event.agentId}: ${tool} ${target}`)));
    case "subagent.finished":
      return [title("dim", `  Agent ${event.agentId}: ${event.status}`), ...shortened(event.text)];
    case "memory.recalled":
      return [title("dim", "  Recalled"), ...event.lessons.flatMap(({ text }) => quoted(text))];
    case "mode.changed":
      return warning(`The mode is now ${event.mode}`);
    case "model.changed":
      return warning(`The model is now ${event.model}`);
    case "notice":
      return warning(event.text);
    case "turn.interrupted":
      return [...warning(`Interrupted (${event.reason})`), ...quoted(event.message), ...quoted(event.partialText)];
    case "turn.resumed":
      return warning("Resumed");
    case "turn.finished":
      return [
        "",
        title(event.status === "completed" ? "green" : "red", `Ended: ${event.status}`),
        ...quoted(event.error?.message),
      ];
    default:
      return [];
  }
}

function noteLines(note: RunNote): string[] {
  switch (note.type) {
    case "request.failed":
      return [title("red", `  The request failed (${note.cause})`), ...quoted(note.message)];
    case "summary.replied":
      return [title("dim", `  The model wrote a summary (${note.finishReason}${tokens(note.usage)})`)];
    case "file.read":
      return [title("dim", `  ${note.path}: ${note.bytes} bytes${note.sha256 ? `, SHA-256 ${note.sha256}` : ""}`)];
    case "file.changed":
      return [
        title("bold", `In all, the turn ${note.change} ${note.path}${note.omitted ? ` (${note.omitted})` : ""}`),
        ...diffLines(note.diff),
      ];
    default:
      return [];
  }
}

const asText = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");

/** A run log for a person to read. */
export class ReplayView {
  #usage = new UsageLine();
  #isOpen = false;

  show(entry: RunLogLine): string {
    if (entry.kind === "note") return asText(noteLines(entry.note));
    if (entry.kind === "header") {
      const before = this.end();
      [this.#usage, this.#isOpen] = [new UsageLine(), true];
      return before + asText(headerLines(entry.header));
    }
    if (entry.kind !== "event") return "";
    const { event } = entry;
    if (event.type === "message.completed" && event.role === "assistant") this.#usage.add(event);
    if (event.type === "subagent.stepped") this.#usage.add(event);
    if (event.type !== "turn.finished") return asText(eventLines(event));
    this.#isOpen = false;
    const usage = String(this.#usage);
    return asText([...eventLines(event), ...(usage ? [title("dim", usage)] : [])]);
  }

  end(): string {
    return this.#isOpen ? asText(["", title("yellow", "The log ends here, before the turn did.")]) : "";
  }
}
