export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function clipped(text: string, maxChars: number): string {
  return text.length > maxChars ? `${text.slice(0, Math.max(0, maxChars - 1)).toWellFormed()}…` : text;
}

/** As `clipped`, with each run of blanks and control characters as one space. */
export function oneLine(text: string, maxChars: number): string {
  return clipped(text.replace(/[\s\p{Cc}]+/gu, " ").trim(), maxChars);
}
