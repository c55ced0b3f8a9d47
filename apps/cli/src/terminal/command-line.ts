import type { ChatSummary } from "@tiller/protocol";
import { HOST_FLAGS, MODEL_FLAGS } from "../surface/shared-flags.ts";

export type FlagValues = Readonly<Record<string, string | string[] | boolean | undefined>>;

/** Each shell quotes in its own way, and the id needs no quoting. */
export function handleOf({ id, name }: ChatSummary): string {
  return name && /^\w[\w.-]*$/.test(name) ? name : id;
}

/** Undefined if the shells of the platform do not agree on how to quote it. */
function quoted(value: string, platform: NodeJS.Platform): string | undefined {
  if (/^\w[\w.:/@+-]*$/.test(value)) return value;
  if (/^[\p{L}\p{N}_ .,:/@+()[\]*?{}-]+$/u.test(value)) return `"${value}"`;
  if (/[\p{C}\p{Zl}\p{Zp}]/u.test(value)) return undefined;
  // PowerShell takes typographic quotes for quotes, and a last backslash would escape the closing one.
  if (platform === "win32") return /["\u201C-\u201E$%`!]|\\$/.test(value) ? undefined : `"${value}"`;
  // Fish reads a backslash as an escape before a quote or another backslash.
  return /\\(['\\]|$)/.test(value) ? undefined : `'${value.replaceAll("'", "'\\''")}'`;
}

/** What cannot be repeated, such as an address with a password, is left to fill in, in a form that no shell runs. */
function word(flag: string, value: string, platform: NodeJS.Platform): string {
  return (/\/\/.*@/.test(value) ? undefined : quoted(value, platform)) ?? `<your ${flag}>`;
}

/** Flags as they would be typed, each with a space before it. */
export function asTyped(flags: FlagValues, platform: NodeJS.Platform = process.platform): string {
  // The gateway's token is in the fragment.
  const gateway = typeof flags.gateway === "string" ? flags.gateway.split("#")[0] : undefined;
  return Object.entries({ ...flags, gateway })
    .flatMap(([flag, values]) => [values].flat().map((value) => ({ flag, value })))
    .filter(({ value }) => value)
    .map(({ flag, value }) => (typeof value === "string" ? ` --${flag} ${word(flag, value, platform)}` : ` --${flag}`))
    .join("");
}

/** Of these flags, the ones that a later check needs to reach the same gateway and the same model. */
export function sameModelFlags(flags: FlagValues): FlagValues {
  return Object.fromEntries(Object.keys({ ...MODEL_FLAGS, ...HOST_FLAGS }).map((flag) => [flag, flags[flag]]));
}
