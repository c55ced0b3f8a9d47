import { chmodSync, mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hostPath, openComputer } from "./computer.ts";
import { APP } from "./prefix.ts";
import { failed, serve } from "./served.ts";

test("a file answers to every spelling of its path, and no spelling gets round the boundary", async (context) => {
  const computer = await openComputer(context, { files: { "Src\\Main.txt": "one\r\n", ".env": "KEY=hidden" } });
  const { workspace, data, user } = computer;
  const { call } = await (await serve(computer)).openChat();
  const read = (path) => call("read_file", { path }, "deny");
  const write = (path, answer = "deny") => call("write_file", { path, content: "new\n" }, answer);

  const spellings = ["src\\main.TXT", "Src/Main.txt. ", "C:Src\\Main.txt", `\\\\?\\${workspace}\\Src\\Main.txt`];
  for (const path of [...spellings, `${workspace.toUpperCase()}/src\\main.txt`, "..\\Мой проект (1)\\Src\\Main.txt"])
    expect(await read(path), path).toEqual({ status: "ok", output: "1\tone" });
  for (const path of [".env", ".ENV", ".env.", ".env "])
    expect(await read(path), path).toMatchObject({ status: "denied", asked: ["secrets"] });

  const refusals = {
    ".env::$DATA": "alternate data stream",
    nul: "Windows device",
    "logs\\CON.txt": "Windows device",
    "\\\\.\\pipe\\name": "device path",
    "D:notes.txt": "Put a backslash after the colon",
    "what?.txt": 'has "?" in a name',
    "a|b\\c.txt": 'has "|" in a name',
    "folder\\": "does not end in a file name",
  };
  for (const [path, reason] of Object.entries(refusals)) expect(await write(path), path).toEqual(failed(reason));
  expect(await call("move_path", { from: "Src\\Main.txt", to: "other\\" })).toEqual(failed("other/Main.txt"));
  expect(await call("delete_path", { path: "Src\\*.txt" })).toEqual(failed("Wildcards are not expanded"));

  const refused = (reason) => ({ status: "denied", output: expect.stringContaining(reason) });
  for (const path of [`${data}\\tiller.sqlite`, `${data.toUpperCase()}.\\x`, `\\\\?\\${data}`, "../tiller data"])
    expect(await read(path), path).toEqual(refused("Tiller's own data"));
  expect(await write(`${APP.toLowerCase()}\\prompts\\base.md`, "allow")).toEqual(refused("is protected"));
  expect(await write(".GIT\\Hooks\\pre-commit")).toMatchObject({ status: "denied", asked: [] });
  expect(await write(`${workspace} copy\\a.txt`)).toMatchObject({ status: "denied", asked: ["outside"] });
  expect(readdirSync(computer.file("."))).toEqual([".env", "Src"]);

  expect(await write("..\\allowed.txt", "allow")).toMatchObject({ status: "ok", asked: ["outside"] });
  expect(computer.read(`${user}\\allowed.txt`)).toBe("new\n");
  const pastMaxPath = `${"long name\\".repeat(30)}é.txt`;
  await write(`${pastMaxPath}. `);
  expect(computer.read(pastMaxPath)).toBe("new\n");
});

test("a share is read only with consent, and another drive can hold a workspace", async (context) => {
  const computer = await openComputer(context);
  const [share, drive] = [`${computer.user}\\share`, `${computer.user}\\drive`];
  computer.write(`${share}\\team\\plan.txt`, "shared\r\n");
  computer.write(`${drive}\\work\\plan.txt`, "shared\r\n");
  // Wine maps these names to folders, so nothing goes over the network.
  const devices = join(hostPath("C:\\"), "..", "dosdevices");
  mkdirSync(join(devices, "unc", "files.test"), { recursive: true });
  symlinkSync(hostPath(share), join(devices, "unc", "files.test", "docs"));
  symlinkSync(hostPath(drive), join(devices, "w:"));
  const { openChat } = await serve(computer);

  const { call } = await openChat();
  const path = "\\\\files.test\\docs\\team\\plan.txt";
  expect(await call("read_file", { path }, "deny")).toMatchObject({ status: "denied", asked: ["secrets"] });
  expect(await call("read_file", { path })).toMatchObject({ output: "1\tshared", asked: ["secrets"] });
  expect(await call("write_file", { path, content: "" })).toEqual(failed("is on another machine"));
  const onOtherDrive = { path: "w:\\work\\plan.txt", content: "" };
  expect(await call("write_file", onOtherDrive, "deny")).toMatchObject({ status: "denied", asked: ["outside"] });

  const chat = await openChat({ workspace: "w:/work/" });
  const edit = await chat.call("edit_file", { path: "plan.txt", old_string: "shared", new_string: "ours" });
  expect(edit).toEqual({ status: "ok", output: "Edited plan.txt (+1 -1)." });
  expect(computer.read(`${drive}\\work\\plan.txt`)).toBe("ours\r\n");
});

test("edits keep CRLF and encodings, cope with open and read-only files, and are undone", async (context) => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const files = {
    "Src\\Main.txt": "one\r\ntwo\r\n",
    "export.reg": utf16("имя=one\r\n"),
    "server.conf": "port=1\r\n",
    "book.csv": "one",
    "frozen.txt": "one",
    "old\\заметки.txt": "one",
  };
  const computer = await openComputer(context, { files });
  chmodSync(computer.file("frozen.txt"), 0o444);
  const hold = (...args) => computer.start(["node", "C:\\programs\\hold.cjs", ...args]).says("holding");
  const [{ openChat, client }] = await Promise.all([serve(computer), hold("server.conf"), hold("book.csv", "alone")]);
  const { id, call } = await openChat();
  const edit = (path, old_string, new_string) => call("edit_file", { path, old_string, new_string });

  expect((await edit("src\\main.txt", "one\ntwo", "1\n2\n3")).output).toBe("Edited Src/Main.txt (+3 -2).");
  const patch = "*** Begin Patch\n*** Update File: Src\\Main.txt\n@@\n-2\n+два\n*** End Patch";
  await call("apply_patch", { patch });
  expect(computer.read("Src\\Main.txt")).toBe("1\r\nдва\r\n3\r\n");
  await edit("export.reg", "one", "два");
  expect(computer.read("export.reg", null)).toEqual(utf16("имя=два\r\n"));

  expect(await edit("server.conf", "1", "8080")).toMatchObject({ status: "ok" });
  expect(computer.read("server.conf")).toBe("port=8080\r\n");
  expect(await edit("book.csv", "one", "two")).toEqual(failed("is locked by another program"));
  expect(await edit("frozen.txt", "one", "two")).toEqual(failed("is read-only"));
  await call("delete_path", { path: "frozen.txt" });
  await call("move_path", { from: "OLD", to: "new\\place" });
  expect(readdirSync(computer.file("."))).toEqual(["Src", "book.csv", "export.reg", "new", "server.conf"]);

  const { turnId } = (await client.call("changes.list", { chatId: id })).turns[0];
  await client.call("changes.undo", { chatId: id, turnId, andLater: true });
  for (const [name, content] of Object.entries(files))
    expect(computer.read(name, null), name).toEqual(Buffer.from(content));
  expect(readdirSync(computer.file("."))).toHaveLength(6);
  expect(statSync(computer.file("frozen.txt")).mode & 0o200).toBe(0);
});

test("rg.exe finds names and text in any case and alphabet, and skips secrets and ignored files", async (context) => {
  const files = {
    "Док\\заметки é.txt": 'Привет "a b" C:\\temp\\\r\nend\r\n',
    "Док\\wide.log": Buffer.from("\ufeffПривет\r\n", "utf16le"),
    "bin\\SETUP.Exe.txt": "",
    "build\\out.txt": "Привет",
    ".gitignore": "build/\r\n",
    ".env": "Привет",
  };
  const computer = await openComputer(context, { files });
  const { call } = await (await serve(computer)).openChat();
  const said = async (tool, args) => (await call(tool, args)).output.split("\n");
  const line = 'Док/заметки é.txt:1:Привет "a b" C:\\temp\\';

  // The engine that stands in for ripgrep has an ASCII \b, and would find nothing.
  expect(await said("grep", { pattern: "\\bПривет\\b" })).toEqual([
    "Док/wide.log:1:Привет",
    line,
    "[Skipped 1 secret file.]",
  ]);
  expect(await said("grep", { pattern: '"a b" C:\\\\temp\\\\$', path: "ДОК\\" })).toEqual([line]);
  expect(await said("find_files", { pattern: "Bin\\*.TXT" })).toEqual(["bin/SETUP.Exe.txt"]);
  expect(await said("find_files", { pattern: `${computer.workspace}\\док\\*.log` })).toEqual(["Док/wide.log"]);
  expect(await said("find_files", { pattern: "*/*/wide.*", path: computer.user })).toContain(
    `${computer.workspace}\\Док\\wide.log`,
  );
});
