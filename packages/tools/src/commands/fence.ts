import { statSync } from "node:fs";
import { join } from "node:path";
import type { ToolIo } from "@tiller/agent";
import type { CommandEffect } from "@tiller/protocol";
import type { Analysis, Fence } from "@tiller/shell";
import { alreadyInGit, type Boundary } from "@tiller/workspace";
import type { ToolContext } from "../tool.ts";
import { locateNamedPaths } from "./named-paths.ts";
import { pathsToSave } from "./undo-cover.ts";

const NAMED_IN_NOTICE = 5;

function reportNew(
  boundary: Boundary,
  before: readonly string[],
  after: readonly string[],
  notify: ToolIo["notify"],
): void {
  const known = new Set(before);
  // A link is named itself: its target is listed too, and it may lead nowhere but back to itself.
  const nameOf = (path: string): string => boundary.locate(path, "read", { followLink: false }).path;
  const created = after.filter((path) => !known.has(path)).map(nameOf);
  if (!created.length) return;
  const rest = created.length > NAMED_IN_NOTICE ? ` and ${created.length - NAMED_IN_NOTICE} more` : "";
  const names = created.slice(0, NAMED_IN_NOTICE).join(", ");
  notify(
    `A command created ${names}${rest}. Such files can run programs later, outside the sandbox, so look at what is in them.`,
  );
}

const INSTRUCTIONS_CHANGED =
  "A command changed AGENTS.md. Every later chat here follows that file, so look at what is in it.";

/** The file stays writable, or git could not switch branches. */
function instructionsStamp({ root }: Boundary): number | undefined {
  try {
    return statSync(join(root, "AGENTS.md"), { throwIfNoEntry: false })?.ctimeMs;
  } catch {
    return undefined;
  }
}

/** Beside git there may be plain filters, which read nothing that they do not name. */
function isOnlyGit({ parts }: Analysis): boolean {
  const others = parts.filter(({ words }) => words[0] !== "git");
  return others.length < parts.length && others.every(({ inspection }) => inspection === "yes");
}

/** Also reports what the command left that could run later. */
async function fenced<Result>(
  effect: CommandEffect,
  { workspace: { boundary }, shell, notify, skillFolders }: ToolContext & Pick<ToolIo, "notify">,
  run: (fence: Fence | undefined) => Promise<Result>,
): Promise<Result> {
  if (effect.access === "host") return run(undefined);

  // The policy has allowed every path that the command names, or it would not be running.
  const named = effect.reads.filter(({ zone }) => zone === "outside").map((place) => boundary.absolute(place));
  // A skill's script reads the files beside it, which the command does not name.
  const readable = [...named, ...(skillFolders?.() ?? [])];
  const allowedSecrets = [...effect.reads, ...effect.writes]
    .filter(({ secret }) => secret)
    .map((place) => boundary.absolute(place));
  const analysis = await shell.analyse(effect.command);
  const { trees } = locateNamedPaths(analysis, boundary);
  const before = await boundary.survey({ also: [...readable, ...trees.map((place) => boundary.absolute(place))] });
  // With a tracked file hidden, git would call it changed, and could neither diff nor stash.
  if (isOnlyGit(analysis)) allowedSecrets.push(...alreadyInGit(boundary.root, before.secrets));
  const writable = effect.class !== "read-only";
  const instructions = instructionsStamp(boundary);
  try {
    return await run({
      workspace: boundary.root,
      writable,
      readOnly: [...before.readOnly, ...before.runsOnHost],
      hidden: [...before.dataPaths, ...before.secrets.filter((path) => !allowedSecrets.includes(path))],
      readable,
      network: effect.access === "network",
    });
  } finally {
    const wasAsked = effect.writes.some(({ sensitive }) => sensitive === "instructions");
    if (writable && !wasAsked && instructionsStamp(boundary) !== instructions) notify(INSTRUCTIONS_CHANGED);
    if (writable) reportNew(boundary, before.runsOnHost, (await boundary.survey()).runsOnHost, notify);
  }
}

/** Runs an allowed command with its changes tracked for undo, and inside its fence unless it has host access. */
export async function withFence<Result>(
  effect: CommandEffect,
  context: ToolContext & Pick<ToolIo, "notify" | "signal">,
  run: (fence: Fence | undefined) => Promise<Result>,
): Promise<Result> {
  if (effect.class === "read-only") return fenced(effect, context, run);
  const { shell, workspace, tracking, signal } = context;
  const paths = pathsToSave(await shell.analyse(effect.command), effect.access === "host", workspace.boundary);
  const reach = { paths, anywhere: true, job: effect.job, promised: effect.undoable };
  return tracking.track(reach, signal, () => fenced(effect, context, run));
}
