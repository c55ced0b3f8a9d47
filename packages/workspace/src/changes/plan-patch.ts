import { lstatSync } from "node:fs";
import { FileError } from "../file-error.ts";
import { applyHunks } from "../patch/hunks.ts";
import type { FilePatch } from "../patch/patch.ts";
import { applyEdits } from "../text/edits.ts";
import { type ChangeEffect, type Plan, revealing, type WorkspaceOptions } from "./plan.ts";
import { planDelete } from "./plan-delete.ts";
import { planMove } from "./plan-move.ts";
import { planWrite, type WritePlan } from "./plan-write.ts";

function planHunks(options: WorkspaceOptions, { action, path, hunks, replaces }: FilePatch): Promise<WritePlan> {
  const strict = !!options.strict;
  return planWrite(options, path, ({ text, exists }) => {
    if (action !== "add") {
      if (!exists) throw new FileError(`${path} does not exist.`, "not_found");
      return applyHunks(path, text, hunks, strict);
    }
    if (text && !replaces) throw new FileError(`${path} already exists. Update it instead of adding it.`);
    return { edits: [{ start: 0, end: text.length, text: applyEdits("", applyHunks(path, "", hunks, strict).edits) }] };
  });
}

async function planRemoval(options: WorkspaceOptions, patch: FilePatch): Promise<Plan<ChangeEffect>> {
  const plan = await planDelete(options, patch.path);
  const { effect, change } = plan;
  const refusal = (why: string): unknown => revealing(new FileError(`${patch.path} ${why}`), [effect]);
  if (effect.isFolder) throw refusal("is a folder. Use delete_path.");
  const quotesFile = change && patch.hunks.length && lstatSync(options.boundary.absolute(effect)).isFile();
  if (quotesFile && (await planHunks(options, patch)).text) throw refusal("has lines that the patch does not remove.");
  return plan;
}

export async function planPatch(
  options: WorkspaceOptions,
  patches: readonly FilePatch[],
): Promise<Plan<ChangeEffect>[]> {
  const plans: Plan<ChangeEffect>[] = [];
  const changed = new Set<string>();
  try {
    for (const patch of patches) {
      const { action, path, moveTo = path, hunks } = patch;
      const first = plans.length;
      const write = action === "add" || (action === "update" && hunks.length) ? await planHunks(options, patch) : null;
      if (write) plans.push(write);
      if (action === "delete") plans.push(await planRemoval(options, patch));
      if (moveTo !== path) plans.push(await planMove(options, { from: path, to: moveTo }, write?.text));
      for (const real of new Set(plans.slice(first).map(({ effect }) => effect.path))) {
        if (changed.has(real)) throw new FileError(`The patch changes ${real} twice. Put its changes together.`);
        changed.add(real);
      }
    }
    if (!plans.length) throw new FileError("The patch has no hunks. To change a mode, use a command.");
    return plans;
  } catch (error) {
    // Failing at one file says that the hunks for those before it matched.
    const failure = revealing(
      error,
      plans.map(({ effect }) => effect),
    );
    throw new FileError(`No file was changed. ${failure.message}`, failure.kind, failure);
  }
}
