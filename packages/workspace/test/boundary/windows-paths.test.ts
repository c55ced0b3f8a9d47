import { expect, test } from "vitest";
import {
  assertWindowsAllows,
  behindAdminShare,
  isForeignShare,
  resolveWindowsPath,
} from "../../src/boundary/windows-paths.ts";

const root = "C:\\work";

test.for([
  ["src/a.ts", "C:\\work\\src\\a.ts"],
  ["..\\..\\..\\x", "C:\\x"],
  ["\\x", "C:\\x"],
  ["C:x", "C:\\work\\x"],
  [".env. .", "C:\\work\\.env"],
  [".git.\\hooks \\x", "C:\\work\\.git\\hooks\\x"],
  ["\\\\?\\C:\\data\\x", "C:\\data\\x"],
  ["//./C:/data", "C:\\data"],
  ["\\??\\C:\\data", "C:\\data"],
  ["\\\\?\\unc\\host\\share\\x", "\\\\host\\share\\x"],
  ["//host/share/../../x", "\\\\host\\share\\x"],
  ["console.log", "C:\\work\\console.log"],
])("%s is %s", ([given = "", resolved]) => {
  expect(resolveWindowsPath(root, given)).toBe(resolved);
});

test.for([
  [".env::$DATA", "data stream"],
  [".git::$INDEX_ALLOCATION\\config", "data stream"],
  ["NUL", "device"],
  ["sub\\con .txt", "device"],
  ["COM¹", "device"],
  ["CONIN$", "device"],
  ["\\\\.\\PhysicalDrive0", "device path"],
  ["\\\\.\\pipe\\x", "device path"],
  ["\\\\?\\GLOBALROOT\\Device\\Mup\\host\\share", "device path"],
  ["D:x", "current folder"],
  [".. \\x", "dots and spaces"],
  ["\\\\host", "whole network path"],
])("%s is refused", ([given = "", reason]) => {
  expect(() => resolveWindowsPath(root, given)).toThrow(reason);
});

test("only the workspace's own share may be touched", () => {
  expect(isForeignShare(root, "\\\\host\\share\\x")).toBe(true);
  expect(isForeignShare(root, "D:\\x")).toBe(false);
  expect(isForeignShare("\\\\host\\share\\work", "\\\\HOST\\Share\\x")).toBe(false);
  expect(isForeignShare("\\\\host\\share\\work", "\\\\host\\share2\\x")).toBe(true);
});

test("an administrative share is also judged as the local drive", () => {
  expect(behindAdminShare("\\\\host\\c$\\data\\x")).toBe("c:\\data\\x");
  expect(behindAdminShare("\\\\host\\share\\x")).toBeUndefined();
});

test("a name with a character that Windows forbids is refused, and any alphabet is not", () => {
  for (const odd of '<>"|?*\t') expect(() => assertWindowsAllows(`a${odd}b`)).toThrow(JSON.stringify(odd));
  expect(() => assertWindowsAllows("C:\\Мой проект (1)\\😀 & ‘é’.txt")).not.toThrow();
});
