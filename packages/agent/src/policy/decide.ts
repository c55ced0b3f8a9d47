import type { Effect, Grant, Reason, StopEffect } from "@tiller/protocol";
import { commandNeeds } from "./commands.ts";
import { deleteNeeds, moveNeeds, readNeeds, writeNeeds } from "./files.ts";
import { type Need, type Permissions, READ_ONLY } from "./need.ts";
import { browseNeeds, externalNeeds, fetchNeeds } from "./outside.ts";

export type Decision =
  { action: "run" } | { action: "ask"; reasons: Reason[]; grants: Grant[] } | { action: "refuse"; why: string };

function stopNeeds({ mode }: Permissions, { ours, name }: StopEffect): Need[] {
  if (ours) return [];
  return mode === "read-only" ? [READ_ONLY] : [{ text: `Tiller did not start ${name}.`, guard: "host" }];
}

function needsOf(permissions: Permissions, effect: Effect): Need[] {
  switch (effect.kind) {
    case "read":
      return readNeeds(permissions, effect);
    case "write":
      return writeNeeds(permissions, effect);
    case "move":
      return moveNeeds(permissions, effect);
    case "delete":
      return deleteNeeds(permissions, effect);
    case "command":
      return commandNeeds(permissions, effect);
    case "stop":
      return stopNeeds(permissions, effect);
    case "fetch":
      return fetchNeeds(permissions, effect);
    case "browse":
      return browseNeeds(permissions, effect);
    case "external":
      return externalNeeds(permissions, effect);
    case "search":
    case "question":
      return [];
  }
}

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** The permission table of docs/permissions.md. The strictest answer among the call's effects wins. */
export function decide(permissions: Permissions, effects: readonly Effect[]): Decision {
  const questions: Exclude<Need, { refusal: string }>[] = [];
  for (const need of effects.flatMap((effect) => needsOf(permissions, effect))) {
    if ("refusal" in need) return { action: "refuse", why: need.refusal };
    questions.push(need);
  }
  if (!questions.length) return { action: "run" };
  // A rule is offered only if it would really end the asking.
  const grants = questions.every((need) => need.grants) ? questions.flatMap((need) => need.grants ?? []) : [];
  return {
    action: "ask",
    reasons: distinct(questions.map(({ grants: _, ...reason }) => reason)),
    grants: distinct(grants),
  };
}
