import { language } from "./strings.ts";

const SIZE_UNITS = ["byte", "kilobyte", "megabyte", "gigabyte", "terabyte"];

/** No line breaks between the number and its unit. */
function inUnit(amount: number, unit: string | undefined, maximumFractionDigits = 0): string {
  const unitDisplay = unit === "byte" ? "long" : "short";
  return amount
    .toLocaleString(language, { style: "unit", unit, unitDisplay, maximumFractionDigits })
    .replace(" ", "\u00a0");
}

export function sizeOf(bytes: number): string {
  const power = Math.min(SIZE_UNITS.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return inUnit(bytes / 1000 ** power, SIZE_UNITS[power], 1);
}

/** As memory is sold. */
export const memoryOf = (bytes: number): string => inUnit(bytes / 2 ** 30, "gigabyte");

export const speedOf = (bytesPerSecond: number): string => inUnit(bytesPerSecond / 1e6, "megabyte-per-second", 1);

export function durationOf(seconds: number): string {
  if (seconds < 100) return inUnit(Math.ceil(seconds), "second");
  return seconds < 6000 ? inUnit(seconds / 60, "minute") : inUnit(seconds / 3600, "hour", 1);
}
