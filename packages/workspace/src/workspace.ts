import type { DeleteEffect, MoveEffect, ReadEffect, WriteEffect } from "@tiller/protocol";
import type { Boundary } from "./boundary/boundary.ts";
import { type ChangeEffect, type Plan, readOf, type WorkspaceOptions } from "./changes/plan.ts";
import { planDelete } from "./changes/plan-delete.ts";
import { planMove } from "./changes/plan-move.ts";
import { planPatch } from "./changes/plan-patch.ts";
import { planNewFile, planWrite, type Revise } from "./changes/plan-write.ts";
import { transact } from "./changes/transaction.ts";
import { writeChange } from "./changes/write.ts";
import { FileError } from "./file-error.ts";
import { type OpenFile, openFile } from "./open-file.ts";
import type { FilePatch } from "./patch/patch.ts";
import { type Replacement, replaceText } from "./text/replace.ts";

/** A chat's folder. Planning describes a change and makes none; `apply` makes exactly what was described. */
export class Workspace {
  readonly root: string;
  readonly boundary: Boundary;
  readonly #options: WorkspaceOptions;
  readonly #plans = new WeakMap<ChangeEffect, Plan<ChangeEffect>>();

  constructor(options: WorkspaceOptions) {
    this.root = options.boundary.root;
    this.boundary = options.boundary;
    this.#options = options;
  }

  absolute(place: { path: string }): string {
    return this.boundary.absolute(place);
  }

  planRead(path: string): ReadEffect {
    return readOf(this.boundary.locate(path, "read"));
  }

  open(place: ReadEffect, maxBytes: number = this.#options.maxFileBytes): OpenFile {
    return openFile(place.path, this.absolute(place), maxBytes);
  }

  /** An existing file keeps its encoding, its BOM and its line endings. */
  planWrite(path: string, content: string): Promise<WriteEffect> {
    return this.#planRevision(path, ({ text, normalize }) => {
      const given = text ? content.replace(/^\uFEFF/, "") : content;
      return { edits: [{ start: 0, end: text.length, text: normalize(given) }] };
    });
  }

  planEdit(path: string, replacement: Replacement): Promise<WriteEffect> {
    return this.#planRevision(path, (file) => {
      if (!replacement.from) {
        if (file.text) throw new FileError(`old_string is empty, but ${path} is not. Quote the text to replace.`);
        return { edits: [{ start: 0, end: 0, text: replacement.to }] };
      }
      if (!file.exists) throw new FileError(`${path} does not exist. Create it with write_file.`, "not_found");
      return replaceText(path, file, replacement, !!this.#options.strict);
    });
  }

  /** For a download. `supply` gives it its bytes. */
  planNewFile(path: string): WriteEffect {
    return planNewFile(this.#options, path);
  }

  /** Completes what `planNewFile` described, so that it can be applied. */
  supply(effect: WriteEffect, bytes: Buffer): void {
    if (effect.zone === "forbidden") return;
    this.#keep({ effect, change: writeChange(effect.path, this.absolute(effect), undefined, [bytes]) });
  }

  async planDelete(path: string): Promise<DeleteEffect> {
    return this.#keep(await planDelete(this.#options, path));
  }

  async planMove(from: string, to: string): Promise<MoveEffect> {
    return this.#keep(await planMove(this.#options, { from, to }, undefined));
  }

  async planPatch(patches: readonly FilePatch[]): Promise<ChangeEffect[]> {
    return (await planPatch(this.#options, patches)).map((plan) => this.#keep(plan));
  }

  /** The one way in which files change: all of the effects, or none. Gives notes for the model. */
  async apply(effects: readonly ChangeEffect[]): Promise<string[]> {
    const plans = effects.map((effect) => {
      const { change, notes = [] } = this.#plans.get(effect) ?? {};
      if (!change) throw new FileError(`${effect.path} may not be changed. Nothing was changed.`, "blocked");
      return { change, notes: notes.flatMap((note) => (note ? [`${effect.path}: ${note}`] : [])) };
    });
    await transact(plans.map(({ change }) => change));
    return plans.flatMap(({ notes }) => notes);
  }

  async #planRevision(path: string, revise: Revise): Promise<WriteEffect> {
    return this.#keep(await planWrite(this.#options, path, revise));
  }

  #keep<Effect extends ChangeEffect>(plan: Plan<Effect>): Effect {
    this.#plans.set(plan.effect, plan);
    return plan.effect;
  }
}
