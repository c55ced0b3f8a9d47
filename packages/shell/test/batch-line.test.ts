import { expect, test } from "vitest";
import { assertCmdCanEnter } from "../src/programs/cmd.ts";
import { batchLine } from "../src/programs/direct.ts";

test("a batch file's arguments are quoted, and what cmd would expand is refused", () => {
  expect(batchLine(["C:\\a b\\npm.cmd", "x & y", 'say "hi"', "dir\\", "", "50%"])).toBe(
    String.raw`"C:\a b\npm.cmd" "x & y" "say ""hi""" "dir\\" "" "50%"`,
  );
  expect(() => batchLine(["npm.cmd", "%PATH%"])).toThrow("cannot be given");
});

test("cmd is not started on a share, where it would run the command in another folder", () => {
  const cmd = "C:\\Windows\\System32\\CMD.exe";
  expect(() => assertCmdCanEnter(cmd, "\\\\server\\docs\\team")).toThrow("cannot run in the network folder");
  expect(() => assertCmdCanEnter(cmd, "D:\\team")).not.toThrow();
  expect(() => assertCmdCanEnter("C:\\tools\\pwsh.exe", "\\\\server\\docs")).not.toThrow();
});
