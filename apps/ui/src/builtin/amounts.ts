import { language } from "../strings.ts";

function inUnit(amount: number, unit: string, maximumFractionDigits = 0): string {
  return amount.toLocaleString(language, { style: "unit", unit, maximumFractionDigits });
}

export function sizeOf(bytes: number): string {
  return bytes < 1e9 ? inUnit(bytes / 1e6, "megabyte", bytes < 1e7 ? 1 : 0) : inUnit(bytes / 1e9, "gigabyte", 1);
}

/** As memory is sold. */
export const memoryOf = (bytes: number): string => inUnit(bytes / 2 ** 30, "gigabyte");

export const speedOf = (bytesPerSecond: number): string => inUnit(bytesPerSecond / 1e6, "megabyte-per-second", 1);

export function durationOf(seconds: number): string {
  if (seconds < 100) return inUnit(Math.ceil(seconds), "second");
  return seconds < 6000 ? inUnit(seconds / 60, "minute") : inUnit(seconds / 3600, "hour", 1);
}
