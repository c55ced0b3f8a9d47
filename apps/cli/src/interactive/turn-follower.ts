import { type ChatEvent, type ChatSummary, messageOf } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { EXIT } from "../exit-status.ts";
import { attend } from "../terminal/attend.ts";
import { paint } from "../terminal/colour.ts";
import { explain } from "../terminal/dialog.ts";
import { offerLine } from "../terminal/evidence-lines.ts";
import { printable } from "../terminal/printable.ts";
import { changedLine } from "../terminal/undo-hint.ts";
import { type Ending, TurnRecord } from "../turns/turn-record.ts";
import type { ChatConsole } from "./console.ts";
import { type Style, TurnView } from "./turn-view.ts";

/** One turn of the open chat, whoever began it: shows it, puts its questions to the user, and says how it ended. */
export class TurnFollower {
  readonly turnId: string | null;
  /** The exit status that `tiller run` would give. */
  readonly ended: Promise<number>;
  readonly #runtime: Runtime;
  readonly #console: ChatConsole;
  readonly #chat: ChatSummary;
  readonly #view: TurnView;
  readonly #ending = Promise.withResolvers<Ending>();
  readonly #asking = new AbortController();
  readonly #record = new TurnRecord();

  constructor(runtime: Runtime, console: ChatConsole, chat: ChatSummary, style: Style, first: ChatEvent) {
    this.turnId = first.turnId;
    this.#runtime = runtime;
    this.#console = console;
    this.#chat = chat;
    this.#view = new TurnView(console, style);
    this.ended = this.#ending.promise.then((ending) => this.#conclude(ending));
    if (!console.canAsk) return;
    attend(runtime, chat.id, this.#asking.signal, console, first.type === "turn.started" ? first.seq : 0).catch(
      (error: unknown) => this.isOver || this.#end({ status: EXIT.failed, message: messageOf(error), canGoOn: true }),
    );
  }

  get isOver(): boolean {
    return this.#asking.signal.aborted;
  }

  show(event: ChatEvent): void {
    this.#view.show(event);
    const ending = this.#record.add(event);
    if (ending) this.#end(ending);
  }

  /** Leaves the turn as it is, with what it has asked still waiting. */
  detach(): void {
    this.#asking.abort();
  }

  #end(ending: Ending): void {
    this.#asking.abort();
    this.#ending.resolve(ending);
  }

  async #conclude({ status, message, canGoOn }: Ending): Promise<number> {
    const console = this.#console;
    if (message) explain(console, [paint("red", printable(message))]);
    if (canGoOn) explain(console, ["/resume goes on from here."]);
    for (const offer of this.#record.offers) console.write("progress", offerLine(offer), true);
    if (this.#record.mayHaveChanged && this.turnId) {
      const advice = "/changes --diff shows how, and /undo takes it back.";
      console.write("progress", await changedLine(this.#runtime, this.#chat.id, this.turnId, advice));
    }
    return status;
  }
}
