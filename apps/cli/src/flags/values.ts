import { usageError } from "../exit-status.ts";

export function choice<Choice extends string>(flag: string, text: string, choices: readonly Choice[]): Choice {
  const chosen = choices.find((candidate) => candidate === text.trim());
  if (!chosen) throw usageError(`${flag} is ${JSON.stringify(text)}, but it must be one of ${choices.join(", ")}.`);
  return chosen;
}

export function wholeNumber(flag: string, text: string, min: number, max = 1_000_000_000): number {
  const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (number >= min && number <= max) return number;
  throw usageError(`${flag} is ${JSON.stringify(text)}, but it must be a whole number from ${min} to ${max}.`);
}
