import type { Effect, EventOf, LogEvent, Remedy, ToolErrorKind, ToolStatus } from "@tiller/protocol";
import { onlyReads } from "../calls/effects.ts";
import { UNTRUSTED_ERROR } from "../untrusted.ts";
import { callKey, resultKey } from "./fingerprint.ts";

const MAX_STEPS = 1000;
const MAX_SEEN = 5000;
const MAX_TOLD = 200;
const MAX_GIST_CHARS = 200;
const LEAST_WAIT_MS = 5000;
/** A wait that follows a deed, as in "restart, sleep, status", does not excuse doing the deed again. */
const BEGINS_WITH_WAIT = /^\s*(?:(?:start-)?sleep|timeout(?:\.exe)? +\/t)\s/i;

export type ReplyFault = "empty" | "cut_off" | "malformed";

/** What is kept of a finished call. Ages count calls since the like was last seen, and are infinite for a first. */
export interface Outcome {
  readonly callId: string;
  readonly tool: string;
  readonly call: string;
  readonly result: string;
  readonly status: ToolStatus;
  readonly errorKind: ToolErrorKind | undefined;
  readonly remedy: Remedy | undefined;
  /** How an error's message begins. */
  readonly gist: string;
  /** It looked at a job that still runs, or it let time pass first. */
  readonly polled: boolean;
  /** It ran, and may have changed something. */
  readonly acted: boolean;
  readonly exitCode: number | undefined;
  readonly ordinal: number;
  readonly callAge: number;
  readonly resultAge: number;
  /** Of the contents that it left in files. */
  readonly contentAge: number;
}

export interface Step {
  readonly fault: ReplyFault | undefined;
  readonly outcomes: Outcome[];
}

function faultOf(reply: Extract<EventOf<"message.completed">, { role: "assistant" }>): ReplyFault | undefined {
  if (reply.finishReason === "length") return "cut_off";
  if (reply.finishReason === "malformed") return "malformed";
  return reply.toolCalls.length || reply.text.trim() ? undefined : "empty";
}

/** The recent steps of a turn, folded from the log. It holds hashes, and a bounded number of them. */
export class Troubles {
  /** Oldest first, since the user last said or did something. */
  readonly steps: Step[] = [];
  /** The repairs that the model has been told of. */
  readonly told = new Set<string>();
  calls = 0;
  readonly #lastSeen = new Map<string, number>();
  readonly #open = new Map<string, { call: string; effects: readonly Effect[] }>();

  apply(event: LogEvent): void {
    switch (event.type) {
      case "message.completed":
        if (event.role === "user") this.#startAfresh();
        else {
          if (this.steps.push({ fault: faultOf(event), outcomes: [] }) > MAX_STEPS) this.steps.shift();
          for (const call of event.toolCalls) this.#open.set(call.callId, { call: callKey(call), effects: [] });
        }
        break;
      case "mode.changed":
      case "model.changed":
      case "question.answered":
      case "changes.undone": {
        const fault = this.steps.at(-1)?.fault;
        this.#startAfresh();
        // The step that is under way may have results to come.
        this.steps.push({ fault, outcomes: [] });
        break;
      }
      case "tool.started": {
        const open = this.#open.get(event.callId);
        if (open) open.effects = event.effects;
        break;
      }
      case "tool.finished":
        this.#finish(event);
        break;
      case "recovery.started":
        for (const { remedy } of this.steps.at(-1)?.outcomes ?? []) {
          if (remedy?.strategy === "repair_arguments" && this.told.size < MAX_TOLD) this.told.add(remedy.detail);
        }
        break;
    }
  }

  #startAfresh(): void {
    this.steps.length = 0;
    this.#lastSeen.clear();
  }

  /** Notes that it is seen now, and gives its age. */
  #see(key: string): number {
    const age = this.calls - (this.#lastSeen.get(key) ?? Number.NEGATIVE_INFINITY);
    this.#lastSeen.delete(key);
    this.#lastSeen.set(key, this.calls);
    if (this.#lastSeen.size > MAX_SEEN) this.#lastSeen.delete(this.#lastSeen.keys().next().value ?? "");
    return age;
  }

  #contentAge(effects: readonly Effect[]): number {
    const writes = effects.filter((effect) => effect.kind === "write");
    const ages = writes.map(({ path, beforeHash, afterHash }) => {
      this.#see(`${path}:${beforeHash}`);
      return this.#see(`${path}:${afterHash}`);
    });
    return ages.length ? Math.max(...ages) : Number.POSITIVE_INFINITY;
  }

  #finish({
    callId,
    tool,
    status,
    errorKind,
    output,
    images,
    exitCode,
    remedy,
    polled,
    untrusted,
    durationMs,
  }: EventOf<"tool.finished">): void {
    const open = this.#open.get(callId);
    this.#open.delete(callId);
    if (!open || status === "cancelled") return;
    this.calls += 1;
    const { call, effects } = open;
    const command = effects.find((effect) => effect.kind === "command");
    const isFromProcess = exitCode !== undefined || command !== undefined;
    const waited =
      command !== undefined &&
      command.class !== "destructive" &&
      durationMs >= LEAST_WAIT_MS &&
      BEGINS_WITH_WAIT.test(command.command);
    // That another file says the same is news, and so is that another check passes.
    const subjects = effects.flatMap((effect) => (effect.kind === "read" ? [effect.path] : []));
    if (command && exitCode === 0) subjects.push(command.command.trim());
    const head = [tool, status, exitCode, ...subjects, ...(images ?? []).map(({ blob }) => blob)].join();
    // Tiller adds lines to a first stale result only, which must not make the second look different.
    const result = resultKey(head, errorKind === "stale" ? "" : output, isFromProcess);
    this.steps.at(-1)?.outcomes.push({
      callId,
      tool,
      call,
      result,
      status,
      errorKind: status === "error" ? (errorKind ?? "other") : undefined,
      remedy,
      // Copied letter by letter, as a slice would keep the whole output alive.
      gist:
        status === "error"
          ? [
              ...((untrusted === undefined ? output : UNTRUSTED_ERROR).slice(0, MAX_GIST_CHARS).split("\n")[0] ?? ""),
            ].join("")
          : "",
      polled: polled ?? (waited && status === "ok"),
      acted: !onlyReads(effects),
      exitCode,
      ordinal: this.calls,
      // Another timeout, or another argument that is ignored, does not make a command new.
      callAge: this.#see(command ? callKey({ callId, tool, arguments: `${command.access} ${command.command}` }) : call),
      resultAge: this.#see(result),
      contentAge: status === "ok" ? this.#contentAge(effects) : 0,
    });
  }
}
