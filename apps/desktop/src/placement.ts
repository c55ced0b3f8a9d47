import type { Rectangle } from "electron";
import * as z from "zod";

const Placement = z.object({
  x: z.int(),
  y: z.int(),
  width: z.int().positive(),
  height: z.int().positive(),
  isMaximized: z.boolean(),
});

type Placement = z.infer<typeof Placement>;

const FIRST_SIZE = { width: 1180, height: 800 };

function parse(saved: string | undefined): Placement | undefined {
  try {
    return Placement.parse(JSON.parse(saved ?? ""));
  } catch {
    return undefined;
  }
}

function overlap(a: Rectangle, b: Rectangle): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** Where the window opens: wholly on the screen that held most of it, or amid the primary one if that is gone. */
export function placeWindow(saved: string | undefined, primary: Rectangle, screens: readonly Rectangle[]): Placement {
  const last = parse(saved);
  const [home] = last
    ? screens.filter((area) => overlap(area, last) > 0).sort((a, b) => overlap(b, last) - overlap(a, last))
    : [];
  const area = home ?? primary;
  const width = Math.min((last ?? FIRST_SIZE).width, area.width);
  const height = Math.min((last ?? FIRST_SIZE).height, area.height);
  const along = (wanted: number | undefined, start: number, spare: number): number =>
    home && wanted !== undefined ? Math.min(Math.max(wanted, start), start + spare) : start + Math.floor(spare / 2);
  return {
    x: along(last?.x, area.x, area.width - width),
    y: along(last?.y, area.y, area.height - height),
    width,
    height,
    isMaximized: last?.isMaximized ?? false,
  };
}
