import type { z } from "zod";

/** The lines that are JSON of this shape. */
export function jsonLines<Shape extends z.ZodType>(text: string, shape: Shape): z.output<Shape>[] {
  return text.split("\n").flatMap((line) => {
    try {
      return line.startsWith("{") ? [shape.parse(JSON.parse(line))] : [];
    } catch {
      return [];
    }
  });
}
