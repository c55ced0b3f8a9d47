import { closeSync, fstatSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { ModelOutcome, ModelRequest } from "@tiller/agent";
import { maskData, maskSecrets } from "@tiller/diagnostics";
import type { LogEvent, RequestSent, RunHeader, RunNote } from "@tiller/protocol";
import type { OpenLog } from "./file.ts";
import { FileHashes } from "./file-hashes.ts";
import { createRequestEncoder } from "./requests.ts";

type Untimed<Note> = Note extends unknown ? Omit<Note, "at"> : never;

interface TurnLogOptions {
  readonly path: string;
  readonly turnId: string;
  readonly workspace: string;
  readonly keys: ReadonlySet<string>;
  /** Called once. Nothing is written after it. */
  onFailure(error: unknown): void;
}

/** One turn's run log, for as long as this process drives the turn. No method throws. */
export class TurnLog {
  readonly path: string;
  readonly turnId: string;
  readonly workspace: string;
  /** Changed by calls that showed no diff for them. */
  readonly pathsWithoutDiff = new Set<string>();
  readonly #options: TurnLogOptions;
  readonly #hashes = new FileHashes();
  // Two chains, so that a summary's request does not come between two steps' requests.
  readonly #encoders = { step: createRequestEncoder(), summary: createRequestEncoder() };
  #fd: number | undefined;
  #step = 0;
  #purpose: RequestSent["purpose"] = "step";
  #pathsWithDiff: string[] = [];

  constructor(options: TurnLogOptions) {
    ({ path: this.path, turnId: this.turnId, workspace: this.workspace } = options);
    this.#options = options;
  }

  /** `earlier` are the turn's events so far. Those that the file lacks are written. */
  open(openFile: (path: string) => OpenLog, header: RunHeader, earlier: Iterable<LogEvent>): void {
    try {
      const { fd, isEmpty, lastSeq } = openFile(this.path);
      this.#fd = fd;
      if (isEmpty) this.#write(header);
      for (const event of earlier) {
        if (event.seq > lastSeq) this.#write(event);
        this.#follow(event);
      }
    } catch (error) {
      this.#fail(error);
    }
  }

  event(event: LogEvent): void {
    if (this.#fd === undefined) return;
    this.#write(event);
    this.#follow(event);
    if (event.type !== "tool.started") return;
    for (const effect of event.effects) {
      if (effect.kind !== "read") continue;
      this.#hashes.add(resolve(this.workspace, effect.path), (bytes, sha256) =>
        this.note({ type: "file.read", callId: event.callId, path: effect.path, bytes, sha256 }),
      );
    }
  }

  request(request: ModelRequest): void {
    const purpose = this.#purpose;
    this.note({ type: "request.sent", purpose, step: this.#step, ...this.#encoders[purpose](request) });
  }

  outcome(outcome: ModelOutcome): void {
    if (outcome.kind === "failure")
      this.note({ type: "request.failed", cause: outcome.cause, message: outcome.message });
    else if (this.#purpose === "summary") {
      const { text, finishReason, usage } = outcome;
      this.note({ type: "summary.replied", text, finishReason, usage });
    }
  }

  note({ type, ...rest }: Untimed<RunNote>): void {
    this.#write({ type, at: new Date().toISOString(), ...rest });
  }

  hashesWritten(): Promise<void> {
    return this.#hashes.finish();
  }

  /** Gives the file's size. */
  close(): number {
    const fd = this.#fd;
    this.#fd = undefined;
    if (fd === undefined) return 0;
    try {
      const { size } = fstatSync(fd);
      closeSync(fd);
      return size;
    } catch {
      return 0;
    }
  }

  #follow(event: LogEvent): void {
    if (event.type === "step.started") [this.#step, this.#purpose] = [event.step, "step"];
    else if (event.type === "context.summarizing") this.#purpose = "summary";
    else if (event.type === "context.compacted") this.#purpose = "step";
    else if (event.type === "tool.started")
      this.#pathsWithDiff = event.effects.flatMap((effect) => (effect.kind === "write" ? [effect.path] : []));
    else if (event.type === "changes.recorded" && event.ofTurnId === this.turnId) {
      for (const path of event.paths) if (!this.#pathsWithDiff.includes(path)) this.pathsWithoutDiff.add(path);
    }
  }

  #write(record: object): void {
    if (this.#fd === undefined) return;
    try {
      const masked = maskData(record, (text) => maskSecrets(text, this.#options.keys));
      writeFileSync(this.#fd, `${JSON.stringify(masked)}\n`);
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.close();
    this.#options.onFailure(error);
  }
}
