import type { ChatSummary } from "@tiller/protocol";

export type FlagValues = Readonly<Record<string, string | string[] | boolean | undefined>>;

/** Each shell quotes in its own way, and the id needs no quoting. */
export function handleOf({ id, name }: ChatSummary): string {
  return name && /^\w[\w.-]*$/.test(name) ? name : id;
}

/** A value that no quoting suits in every shell, or an address with a password, is left for the user to fill in. */
function word(flag: string, value: string): string {
  if (/\/\/.*@/.test(value) || !/^[\p{L}\p{N}_ .,:/@+()[\]*?{}-]+$/u.test(value)) return flag.toUpperCase();
  return /^\w[\w.:/@+-]*$/.test(value) ? value : `"${value}"`;
}

/** Flags as they would be typed, each with a space before it. */
export function asTyped(flags: FlagValues): string {
  const pairs = Object.entries(flags).flatMap(([flag, values]) => [values].flat().map((value) => ({ flag, value })));
  return pairs
    .filter(({ value }) => value)
    .map(({ flag, value }) => (typeof value === "string" ? ` --${flag} ${word(flag, value)}` : ` --${flag}`))
    .join("");
}
