import type { z } from "zod";

/** Undefined unless it is JSON of this shape. */
export function jsonOf<Shape extends z.ZodType>(text: string | undefined, shape: Shape): z.output<Shape> | undefined {
  try {
    return shape.parse(JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

/** The lines that are JSON of this shape. */
export function jsonLines<Shape extends z.ZodType>(text: string, shape: Shape): z.output<Shape>[] {
  return text.split("\n").flatMap((line) => {
    const value = line.startsWith("{") ? jsonOf(line, shape) : undefined;
    return value === undefined ? [] : [value];
  });
}
