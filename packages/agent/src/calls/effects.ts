import type { Effect } from "@tiller/protocol";

function isInert(effect: Effect): boolean {
  if (effect.kind === "command") return effect.class === "read-only" && !effect.job;
  if (effect.kind === "external") return effect.readOnly;
  if (effect.kind === "browse") return effect.action === "look";
  return effect.kind === "read" || effect.kind === "question" || effect.kind === "search" || effect.kind === "fetch";
}

/** Such a call can run beside others, and again after a crash. */
export function onlyReads(effects: readonly Effect[]): boolean {
  return effects.every(isInert);
}

export function changedPaths(effect: Effect): string[] {
  if (effect.kind === "move") return [effect.path, effect.to.path];
  return effect.kind === "write" || effect.kind === "delete" ? [effect.path] : [];
}

function isBrowsing({ kind }: Effect): boolean {
  return kind === "browse";
}

function overlap(one: string, other: string): boolean {
  const [short = "", long = ""] = [one, other].map((path) => `${path.replaceAll("\\", "/").toLowerCase()}/`).sort();
  return long.startsWith(short);
}

/** A change to a file cannot be shown until the earlier calls that may change that file have run. */
export function dependsOn(effects: readonly Effect[], earlier: readonly Effect[]): boolean {
  const paths = effects.flatMap(changedPaths);
  // What an action in the browser is aimed at can only be told once the one before it has run.
  if (effects.some(isBrowsing) && earlier.some((before) => isBrowsing(before) && !isInert(before))) return true;
  return earlier.some((before) =>
    before.kind === "command"
      ? !isInert(before) && paths.length > 0
      : changedPaths(before).some((changed) => paths.some((path) => overlap(changed, path))),
  );
}
