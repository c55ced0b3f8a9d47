import { TERMINAL_OFFER } from "@tiller/protocol";
import { expect, test } from "vitest";
import { needsUser } from "../../src/commands/needs-user.ts";

const noteFor = (command, access, output, exitCode) =>
  needsUser({ command, access, programs: [command.split(" ")[0]] }, output, exitCode);

test.each([
  ["sudo apt update", "host", "sudo: a password is required", 1, true],
  ["sudo apt update | tail", "sandbox", 'sudo: The "no new privileges" flag is set', 0, true],
  ["su -c id", "host", "Password: su: Authentication failure", 1, true],
  ["ssh box uptime", "host", "me@box: Permission denied (publickey,password).", 255, true],
  ["runas /user:admin cmd", "host", "Enter the password for admin:", 1, true],
  ["systemctl restart nginx", "host", "Failed to restart nginx: Interactive authentication required.", 1, true],
  ["ssh box uptime", "network", "me@box: Permission denied (publickey).", 255, false],
  ["ssh box ls gone", "host", "ls: gone: No such file or directory", 2, false],
  ["sudo nope", "host", "sudo: nope: command not found", 1, false],
  ["cat old.log", "host", "sudo: a password is required", 0, false],
])("%s (%s) that says %j is offered to the user or not", (command, access, output, exitCode, isOffered) => {
  expect(noteFor(command, access, output, exitCode)?.includes(TERMINAL_OFFER) ?? false).toBe(isOffered);
});

test("a command that would press Enter by itself is not offered", () => {
  const note = noteFor("sudo ls\nreboot", "host", "sudo: a password is required", 1);
  expect(note).toContain("Give them the command");
  expect(note).not.toContain(TERMINAL_OFFER);
});
