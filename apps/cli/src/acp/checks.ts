import type { ChatEvent } from "@tiller/protocol";
import { acceptanceLines, evidenceLines } from "../terminal/evidence-lines.ts";
import { printable, revealedLine } from "../terminal/printable.ts";
import type { Editor } from "./editor.ts";
import { fenced, literal } from "./markdown.ts";

/** Checks and acceptance: a tool call while they run, and then a message, since editors fold calls away. */
export class Checks {
  readonly #editor: Editor;
  #callId: string | undefined;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  show(event: ChatEvent): void {
    switch (event.type) {
      case "verification.progress":
        this.#running(event, `Checks: ${revealedLine(event.command)}`);
        break;
      case "acceptance.started":
        this.#running(event, "Another agent is testing the change");
        break;
      case "verification.finished":
        this.#end(event.verdict !== "failed");
        if (event.verdict !== "not_applicable") this.#report(evidenceLines(event));
        if (event.offer?.kind === "slow") this.#editor.note("To run them, send /verify.");
        else if (event.offer)
          this.#editor.note(`To run ${event.offer.commands.join(", ")} outside the sandbox, send /verify host.`);
        break;
      case "acceptance.finished":
        this.#end(event.status !== "failed");
        this.#report(acceptanceLines(event));
        break;
      case "acceptance.offered":
        this.#editor.note(`${event.reason} To start it, send /accept.`);
        break;
      case "turn.interrupted":
      case "turn.finished":
        this.#end(false);
        break;
    }
  }

  #running({ seq }: ChatEvent, title: string): void {
    const sessionUpdate = this.#callId ? "tool_call_update" : "tool_call";
    this.#callId ??= `checks-${seq}`;
    this.#editor.send({ sessionUpdate, toolCallId: this.#callId, title, kind: "other", status: "in_progress" });
  }

  #end(isGood: boolean): void {
    const status = isGood ? "completed" : "failed";
    if (this.#callId) this.#editor.send({ sessionUpdate: "tool_call_update", toolCallId: this.#callId, status });
    this.#callId = undefined;
  }

  #report(lines: string[]): void {
    const [headline = "", ...details] = lines.map(printable);
    this.#editor.say(
      [`**${literal(headline.trim())}**`, ...(details.length ? [fenced(details.join("\n"))] : [])].join("\n\n"),
    );
  }
}
