import type { DeleteEffect, Grant, MoveEffect, Place, WriteEffect } from "@tiller/protocol";
import { type Need, type Permissions, READ_ONLY } from "./need.ts";

type FileAccess = Extract<Grant, { tool: "files" }>["access"];

const SENSITIVE: Record<NonNullable<Place["sensitive"]>, string> = {
  "runs-on-host": "can run programs later, outside the sandbox.",
  "check-config": "decides how this project is checked.",
  instructions: "holds instructions that every later chat here follows.",
};

function covers(granted: string, { path, zone }: Place): boolean {
  if (granted === ".") return zone === "workspace";
  if (!path.startsWith(granted)) return false;
  // A backslash separates only in a Windows path: elsewhere it can be part of a name.
  const separator = /^([a-z]:|\\\\)/i.test(granted) ? "\\" : "/";
  return path === granted || granted.endsWith(separator) || path[granted.length] === separator;
}

/** The need, unless a rule has settled it. `path` is what a new rule would name. */
function unlessGranted({ rules }: Permissions, place: Place, access: FileAccess, path: string, need: Need): Need[] {
  const isGranted = rules.some(
    ({ decision, grant }) =>
      decision === "allow" && grant.tool === "files" && grant.access === access && covers(grant.path, place),
  );
  return isGranted ? [] : [{ ...need, grants: [{ tool: "files", access, path }] }];
}

function isOutside({ addedPaths }: Permissions, { zone, path }: Place): boolean {
  return zone === "outside" && !addedPaths.has(path);
}

export function secretNeed({ path }: Place): Need {
  return { text: `${path} may hold passwords or keys.`, guard: "secrets" };
}

export function readNeeds(permissions: Permissions, place: Place): Need[] {
  const { path, zone, secret } = place;
  if (zone === "forbidden") return [{ refusal: `${path} is Tiller's own data, which no tool may touch.` }];
  if (secret) return unlessGranted(permissions, place, "secret", path, secretNeed(place));
  if (!isOutside(permissions, place) || permissions.mode === "auto") return [];
  return unlessGranted(permissions, place, "read", path, { text: `${path} is outside the workspace.` });
}

/** What any change of this path needs, whether a file tool or a command makes it. */
export function guardedPathNeeds({ path, zone, sensitive }: Place): Need[] {
  if (zone === "forbidden") return [{ refusal: `${path} is protected, and cannot be changed from a chat.` }];
  return sensitive ? [{ text: `${path} ${SENSITIVE[sensitive]}` }] : [];
}

function outsideNeed({ path }: Place): Need {
  return { text: `${path} is outside the workspace.`, guard: "outside" };
}

function changeNeeds(permissions: Permissions, place: Place): Need[] {
  if (permissions.mode === "read-only") return [READ_ONLY];
  const needs = guardedPathNeeds(place);
  if (isOutside(permissions, place))
    needs.push(...unlessGranted(permissions, place, "write", place.path, outsideNeed(place)));
  else if (permissions.mode === "ask" && !needs.length) {
    const need = { text: "In this mode you see every change before it is made." };
    needs.push(...unlessGranted(permissions, place, "write", place.zone === "workspace" ? "." : place.path, need));
  }
  return needs;
}

export function writeNeeds(permissions: Permissions, effect: WriteEffect): Need[] {
  // Whether an edit matches tells the model what a file holds. A new file holds nothing yet.
  const secrets = effect.secret && effect.beforeHash !== null ? [secretNeed(effect)] : [];
  return [...secrets, ...changeNeeds(permissions, effect)];
}

export function moveNeeds(permissions: Permissions, effect: MoveEffect): Need[] {
  // Under another name it could be read unasked.
  const secrets = effect.secret ? [secretNeed(effect)] : [];
  return [...secrets, ...changeNeeds(permissions, effect), ...changeNeeds(permissions, effect.to)];
}

export function deleteNeeds(permissions: Permissions, effect: DeleteEffect): Need[] {
  if (permissions.mode === "read-only") return [READ_ONLY];
  const needs = guardedPathNeeds(effect);
  if (isOutside(permissions, effect)) needs.push(outsideNeed(effect));
  if (!effect.undoable) needs.push({ text: `Undo could not bring all of ${effect.path} back.` });
  else if (permissions.mode !== "auto") {
    const path = effect.zone === "workspace" ? "." : effect.path;
    needs.push(
      ...unlessGranted(permissions, effect, "delete", path, { text: "Only Auto mode deletes without asking." }),
    );
  }
  return needs;
}
