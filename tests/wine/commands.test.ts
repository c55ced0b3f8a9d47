import { expect, test } from "vitest";
import { openComputer } from "./computer.ts";
import { watchFamily } from "./family.ts";
import { failed, serve } from "./served.ts";

const ARGUMENTS = "node C:\\programs\\arguments.cjs";
/** "Привет, мир" in the console's code page, 866, and then in 1251. */
const LEGACY = {
  "866.cjs": "process.stdout.write(Buffer.from('8fe0a8a2a5e22c20aca8e0', 'hex'))",
  "1251.cjs": "process.stdout.write(Buffer.from('cff0e8e2e5f22c20ece8f0', 'hex'))",
};

test("cmd gets its line as written, asks for host access, and what it changes is undone", async (context) => {
  const files = { ...LEGACY, "old.txt": "old\r\n", "my tool.cmd": "@echo [%~1]\r\n@exit /b 4\r\n" };
  const computer = await openComputer(context, { files });
  const { id, run, call } = await (await serve(computer)).openChat();

  expect(await run("echo Привет& cd")).toEqual({
    status: "ok",
    exitCode: 0,
    output: `Привет\n${computer.workspace}\n`,
  });
  expect(JSON.stringify(computer.model.requests[0].messages[0])).toMatch(/Windows.*\bcmd\b/);
  expect(await call("shell", { command: "del old.txt" }, "deny")).toMatchObject({ status: "denied", asked: ["host"] });
  expect(computer.exists("old.txt")).toBe(true);

  const words = ["a b", "a&b", "(x)|<y>", "!bang!", "你好 😀"];
  const { output } = await run(`${ARGUMENTS} ${words.map((word) => `"${word}"`).join(" ")}`);
  expect(JSON.parse(output)).toEqual(words);
  expect(await run('"my tool.cmd" "x y"')).toMatchObject({ exitCode: 4, output: "[x y]\n[Exit code 4]" });
  expect(await run('node -e "console.error(42); process.exit(7)"')).toMatchObject({ output: "42\n[Exit code 7]" });
  expect((await run("no-such-program")).exitCode).toBe(9009);
  for (const script of Object.keys(LEGACY)) expect((await run(`node ${script}`)).output, script).toBe("Привет, мир");
  expect(await run("echo a\necho b")).toMatchObject(failed("cmd runs one line"));
  expect(await run(`echo ${"x".repeat(9000)}`)).toMatchObject(failed("up to 8191 characters"));

  await run('mkdir "новая папка" && echo new> "новая папка\\a.txt" && del old.txt');
  expect([computer.exists("новая папка\\a.txt"), computer.exists("old.txt")]).toEqual([true, false]);
  expect(await computer.tiller(["undo", "--chat", id])).toMatchObject({ exitCode: 0 });
  expect([computer.exists("новая папка"), computer.read("old.txt")]).toEqual([false, "old\r\n"]);
});

test("PowerShell gets its script as written, and what it changes is undone", async (context) => {
  const computer = await openComputer(context, { powerShell: "system", files: { ...LEGACY, "a.txt": "old\r\n" } });
  const { id, run } = await (await serve(computer)).openChat();

  expect(await run("Get-Content A.TXT")).toEqual({ status: "ok", exitCode: 0, output: "old\n" });
  const words = ['a "b"', "a&b", "$x `n", "%PATH%", "C:\\dir name\\", "Привет 😀"];
  const script = [
    `${ARGUMENTS} ${words.map((word) => `'${word}'`).join(" ")}`,
    `'${"я".repeat(40_000)}'.Length`,
    `'é你😀' | node -e 'process.stdin.pipe(process.stdout)' | ForEach-Object { "<$_>" }`,
    "Set-Content a.txt new; Set-ItemProperty a.txt IsReadOnly $true",
    "node 866.cjs",
    "node -e 'process.exit(7)'",
  ];
  expect(await run(script.join("\n"))).toMatchObject({
    output: `${JSON.stringify(words)}\n40000\n<é你😀>\nПривет, мир\n[Exit code 7]`,
    asked: ["host"],
  });
  expect(computer.read("a.txt")).toBe("new\r\n");
  expect(await computer.tiller(["undo", "--chat", id])).toMatchObject({ exitCode: 0, stdout: "Restored a.txt\n" });
  expect(computer.read("a.txt")).toBe("old\r\n");
});

test("nothing that a command starts outlives its end, Stop, its time, its job or Tiller", async (context) => {
  const computer = await openComputer(context, { powerShell: "system" });
  const { client, openChat, program } = await serve(computer);
  const { id, run, call } = await openChat();
  const family = await watchFamily();

  expect((await run(`${family.command} leave`)).output).toMatch(/family is up.*run_job/s);
  await family.reaches(0);

  const stopped = run(family.command);
  await family.reaches(2);
  await client.call("turns.cancel", { chatId: id });
  expect((await stopped).status).toBe("cancelled");
  await family.reaches(0);

  const late = run(family.command, { timeout_s: 20 });
  await family.reaches(2);
  expect((await late).output).toMatch(/20 s/);
  await family.reaches(0);

  const start = { action: "start", command: family.command, until: "family is up" };
  expect((await call("run_job", start)).output).toContain("family is up");
  await family.reaches(2);
  await call("run_job", { action: "stop", id: 1 });
  await family.reaches(0);

  await call("run_job", start);
  await family.reaches(2);
  await program.kill();
  await family.reaches(0);
});

test("with no job object and no working taskkill, Stop still keeps the shell from going on", async (context) => {
  const computer = await openComputer(context, { powerShell: "path" });
  const { client, openChat } = await serve(computer);
  const { id, run } = await openChat();
  const family = await watchFamily();

  const stopped = run(`${family.command}; Set-Content late.txt late`);
  await family.reaches(2);
  await client.call("turns.cancel", { chatId: id });
  expect((await stopped).status).toBe("cancelled");
  family.dismiss();
  expect((await run("Start-Sleep 2; Test-Path late.txt")).output).toBe("False\n");
});
