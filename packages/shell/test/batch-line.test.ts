import { expect, test } from "vitest";
import { batchLine } from "../src/programs/direct.ts";

test("a batch file's arguments are quoted, and what cmd would expand is refused", () => {
  expect(batchLine(["C:\\a b\\npm.cmd", "x & y", 'say "hi"', "dir\\", "", "50%"])).toBe(
    String.raw`"C:\a b\npm.cmd" "x & y" "say ""hi""" "dir\\" "" "50%"`,
  );
  expect(() => batchLine(["npm.cmd", "%PATH%"])).toThrow("cannot be given");
});
