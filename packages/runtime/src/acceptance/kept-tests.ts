import { lstatSync } from "node:fs";
import { resolve } from "node:path";
import { type AcceptanceTest, type MethodParams, type MethodResults, TillerError } from "@tiller/protocol";
import { Workspace } from "@tiller/workspace";
import type { MethodParts } from "../methods.ts";
import { eventsOfType } from "../paging/indexed-log.ts";
import { existingFolder } from "../workspaces/existing-folder.ts";
import { readTests } from "./stored-tests.ts";

interface Written {
  readonly root: string;
  readonly turnId: string;
  readonly tests: AcceptanceTest[];
}

function isTaken(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    // A file stands where one of its folders would.
    return true;
  }
}

function writtenFor({ chats, store, blobs }: MethodParts, params: MethodParams<"acceptance.tests">): Written {
  const { id, workspace } = chats.get(params.chatId);
  const root = existingFolder(workspace);
  const latest = eventsOfType(store, id, "acceptance.finished").findLast(
    ({ ofTurnId }) => ofTurnId === (params.turnId ?? ofTurnId),
  );
  const texts = [...readTests(blobs, latest?.tests ?? [])];
  const tests = texts.map(([path, text]) => ({ path, text, exists: isTaken(resolve(root, path)) }));
  return { root, turnId: latest?.ofTurnId ?? "", tests };
}

export async function listTests(
  parts: MethodParts,
  params: MethodParams<"acceptance.tests">,
): Promise<MethodResults["acceptance.tests"]> {
  return { tests: writtenFor(parts, params).tests };
}

function choose(tests: readonly AcceptanceTest[], paths: readonly string[] | undefined): AcceptanceTest[] {
  if (!tests.length) throw new TillerError("not_found", "The tester has written no tests to keep.");
  if (!paths) return tests.filter(({ exists }) => !exists);
  const covers = (given: string, { path }: AcceptanceTest): boolean =>
    `${path}/`.startsWith(given.replace(/\/?$/, "/"));
  const unknown = paths.find((given) => !tests.some((test) => covers(given, test)));
  if (unknown) throw new TillerError("not_found", `The tester wrote no test at ${unknown}.`);
  return tests.filter((test) => paths.some((given) => covers(given, test)));
}

/** Adds the tests to the workspace as part of the turn that they tested, so that undo takes them out again. */
export async function keepTests(
  parts: MethodParts,
  params: MethodParams<"acceptance.keep">,
): Promise<MethodResults["acceptance.keep"]> {
  const { chats, ledgers, settings } = parts;
  const { root, turnId, tests } = writtenFor(parts, params);
  const workspace = new Workspace({ boundary: parts.boundaryOf(root), maxFileBytes: settings.MAX_FILE_SIZE });
  const effects = await Promise.all(
    choose(tests, params.paths).map(async ({ path, text, exists }) => {
      const effect = exists ? undefined : await workspace.planWrite(path, text);
      if (!effect || effect.beforeHash !== null)
        throw new TillerError("conflict", `${path} already exists, so no test was kept. Move it away first.`);
      if (effect.zone !== "workspace" || effect.sensitive)
        throw new TillerError("conflict", `${path} is protected or leads out of the workspace, so no test was kept.`);
      return effect;
    }),
  );
  const kept = effects.map(({ path }) => path);
  if (!kept.length) return { kept };
  const chat = chats.hold(params.chatId);
  try {
    const reach = { paths: kept, anywhere: false, promised: false };
    const ledger = (await ledgers.get()).of(root);
    await ledger.track({ chatId: chat.id, turnId }, reach, new AbortController().signal, () =>
      workspace.apply(effects),
    );
    return { kept };
  } finally {
    chats.release(chat);
  }
}
