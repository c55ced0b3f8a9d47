import * as fc from "fast-check";
import { expect, test } from "vitest";
import { placeWindow } from "../src/placement.ts";

const primary = { x: 0, y: 0, width: 1920, height: 1040 };
const left = { x: -1280, y: 100, width: 1280, height: 720 };

test("the window returns to its place, unless that monitor is gone or the record is damaged", () => {
  const last = { x: -1200, y: 120, width: 900, height: 600, isMaximized: true };
  expect(placeWindow(JSON.stringify(last), primary, [primary, left])).toEqual(last);
  expect(placeWindow(JSON.stringify(last), primary, [primary])).toEqual({ ...last, x: 510, y: 220 });
  for (const saved of [undefined, "{", '{"x":"1"}'])
    expect(placeWindow(saved, primary, [primary])).toMatchObject({ x: 370, y: 120, width: 1180, height: 800 });
});

test("wherever it was, it opens wholly on one screen", async () => {
  const [place, size] = [fc.integer({ min: -3000, max: 3000 }), fc.integer({ min: 1, max: 4000 })];
  const saved = fc.record({ x: place, y: place, width: size, height: size, isMaximized: fc.boolean() });
  const isOnScreen = (last) => {
    const { x, y, width, height } = placeWindow(JSON.stringify(last), primary, [primary, left]);
    return [primary, left].some(
      (a) => x >= a.x && y >= a.y && x + width <= a.x + a.width && y + height <= a.y + a.height,
    );
  };
  await fc.assert(fc.property(saved, isOnScreen), { seed: 9 });
});
