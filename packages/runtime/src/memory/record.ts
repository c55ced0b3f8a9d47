import type { Effect, EventOf, LogEvent } from "@tiller/protocol";
import type { Store } from "@tiller/store";
import type { Job } from "./jobs.ts";
import { Secrets } from "./secrets.ts";

/** In bytes, which follow tokens across languages better than characters do. All of it fits an 8k window. */
const BYTES = { request: 1500, work: 4500, entry: 400, answer: 1200, acceptance: 1200, headline: 200 };
const SCANNED_BYTES = 5000;

/** What is known of an accepted task, with its secrets masked. */
export interface TaskRecord {
  readonly text: string;
  readonly headline: string;
  readonly acceptedAt: string;
  /** The one that did the work. */
  readonly model: string;
  readonly secrets: Secrets;
}

function clipped(text: string, bytes: number): string {
  const encoded = Buffer.from(text);
  if (encoded.length <= bytes) return text;
  const half = Math.floor(bytes / 2);
  return `${encoded.subarray(0, half)} … ${encoded.subarray(-half)}`.replaceAll("\uFFFD", "");
}

function touchesSecret(effect: Effect): boolean {
  if (effect.kind === "command") return [...effect.reads, ...effect.writes].some(({ secret }) => secret);
  return "secret" in effect && effect.secret;
}

/** One task as the log tells it. What files and successful commands gave is left out: it is long, and untrusted. */
class Story {
  readonly requests: string[] = [];
  readonly work: string[] = [];
  answer = { text: "", model: "" };
  readonly #secrets: Secrets;
  readonly #effects = new Map<string, readonly Effect[]>();

  constructor(secrets: Secrets) {
    this.#secrets = secrets;
  }

  apply(event: LogEvent): void {
    if (event.type === "tool.started") this.#effects.set(event.callId, event.effects);
    else if (event.type === "tool.finished") this.#addCall(event);
    else if (event.type === "question.answered") this.#secrets.addLabelled(event.answer);
    else if (event.type === "verification.finished") this.work.push(`Checks: ${event.headline}`);
    else if (event.type === "acceptance.finished" && event.status === "failed")
      this.work.push(`Acceptance failed: ${event.headline}`);
    else if (event.type === "message.completed" && event.role === "assistant") this.answer = event;
    else if (event.type === "message.completed" && event.kind !== "continue") {
      this.#secrets.addLabelled(event.text);
      this.requests.push(event.text);
    }
  }

  #addCall({ callId, tool, status, output, exitCode }: EventOf<"tool.finished">): void {
    const effects = this.#effects.get(callId) ?? [];
    if (effects.some(touchesSecret)) {
      this.#secrets.addFile(output);
      for (const effect of effects) if (effect.kind === "write") this.#secrets.addFile(effect.diff.replace(/^./gm, ""));
      return;
    }
    const failure = status === "error" || exitCode ? `, which failed:\n${output}` : "";
    if (status !== "ok" && !failure) return;
    if (!effects.length && failure) this.work.push(`Called ${tool}${failure}`);
    for (const effect of effects) {
      if (effect.kind === "command") this.work.push(`Ran ${effect.command}${failure}`);
      else if (effect.kind === "write") this.work.push(`Changed ${effect.path}${failure || `:\n${effect.diff}`}`);
    }
  }
}

function recordOf(story: Story, acceptance: EventOf<"acceptance.finished">, secrets: Secrets): TaskRecord {
  const requirements = acceptance.requirements.map(({ text, status, note }) => `${status}: ${text} ${note}`);
  const work = story.work.slice(-100).map((entry) => clipped(entry, SCANNED_BYTES));
  for (const text of [...work, story.answer.text, ...requirements]) secrets.addLabelled(text);
  // Masked first, as a cut could go through a secret.
  const part = (text: string, bytes: number): string => clipped(secrets.mask(text), bytes);
  const text = [
    `Request:\n${part(story.requests.join("\n"), BYTES.request)}`,
    `Work:\n${clipped(work.map((entry) => part(entry, BYTES.entry)).join("\n"), BYTES.work)}`,
    `The agent's answer:\n${part(story.answer.text, BYTES.answer)}`,
    `Acceptance:\n${part([acceptance.headline, ...requirements].join("\n"), BYTES.acceptance)}`,
  ].join("\n\n");
  return {
    text,
    headline: part(acceptance.headline, BYTES.headline),
    acceptedAt: acceptance.at,
    model: story.answer.model,
    secrets,
  };
}

/** Undefined if the turn went on to fail, was stopped, or did further work that nobody accepted. */
export function readRecord(store: Store, job: Job, keys: ReadonlySet<string>): TaskRecord | undefined {
  const secrets = new Secrets(keys);
  let story = new Story(secrets);
  let acceptance: EventOf<"acceptance.finished"> | undefined;
  let status: EventOf<"turn.finished">["status"] | undefined;
  for (const event of store.log.events(job.chatId)) {
    const isOwn = event.turnId === job.turnId;
    const opensTask = event.type === "message.completed" && event.role === "user" && !event.kind;
    if (!status) {
      if (opensTask) story = new Story(secrets);
      story.apply(event);
    }
    if (isOwn && event.type === "turn.finished") status = event.status;
    else if (isOwn && event.type === "step.started") acceptance = undefined;
    else if (event.type === "acceptance.finished" && event.ofTurnId === job.turnId) acceptance = event;
    else if (event.type === "verification.finished" && event.ofTurnId === job.turnId && event.verdict === "failed")
      acceptance = undefined;
  }
  return status === "completed" && acceptance?.status === "passed" ? recordOf(story, acceptance, secrets) : undefined;
}
