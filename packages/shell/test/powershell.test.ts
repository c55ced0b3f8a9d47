import { needs } from "@tiller/testkit";
import { beforeEach, expect, test } from "vitest";
import { isWindows, openShell, pwsh } from "./open-shell.ts";

beforeEach(({ skip }) => needs(isWindows || pwsh !== undefined, "pwsh on PATH", skip));

test("quotes, Unicode and a command longer than any command line arrive unchanged", async () => {
  await using app = openShell({ program: pwsh });
  const line = `"a b" 'c' \\" $x %PATH% ^ & | \` Привет 你好 😀`;
  const long = "😀x".repeat(20_000);
  const { text, exitCode } = await app.run(
    `@'\n${line}\n'@\n'${long}'.Length\n@(Get-ChildItem env:TILLER_SCRIPT*).Count # a last comment`,
  );
  expect(app.chat.dialect).toBe("powershell");
  expect({ text, exitCode }).toEqual({ text: `${line}\n${long.length}\n0\n`, exitCode: 0 });
});

test("smart quotes, dollars, backticks and line breaks mean what PowerShell says, also through a program", async () => {
  await using app = openShell({
    program: pwsh,
    files: { "echo.cjs": "console.log(JSON.stringify(process.argv.slice(2)))", "имя [1] ‘é’.txt": "текст\r\n" },
  });
  const said = {
    "“smart $(1 + 1)”": "smart 2",
    "‘it’’s $literal’": "it’s $literal",
    '"`$x`t`"q`""': '$x\t"q"',
    "1 + `\r\n 2": "3",
    "@'\r\na\r\nb\r\n'@.Length": "4",
    "node echo.cjs 'a \"b\"' '' 'C:\\my dir\\' '$x;&|' 你好": JSON.stringify([
      'a "b"',
      "",
      "C:\\my dir\\",
      "$x;&|",
      "你好",
    ]),
    "'é你😀' | node -e 'process.stdin.pipe(process.stdout)' | ForEach-Object { \"<$_>\" }": "<é你😀>",
    'Get-Content -LiteralPath "имя [1] ‘é’.txt"': "текст",
  };
  const { text, exitCode } = await app.run(Object.keys(said).join("\r\n"));
  expect({ text, exitCode }).toEqual({ text: `${Object.values(said).join("\n")}\n`, exitCode: 0 });
});

test("every stream reaches the model as plain text, in any alphabet", async () => {
  await using app = openShell({ program: pwsh });
  const { text, exitCode } = await app.run(
    "Write-Warning осторожно; Write-Host 主机; Write-Progress busy; node -e 'console.error(`ошибка é`)'; Write-Error сбой",
  );
  for (const word of ["осторожно", "主机", "ошибка é", "сбой"]) expect(text).toContain(word);
  expect(text).not.toMatch(/CLIXML|tiller(Script|Failed|Block)|busy\s*\[/);
  expect(exitCode).toBe(1);
});

test.for([
  ["node -e 'process.exit(7)'", 7, ""],
  ["node -e 'process.exit(7)'; 'went on'", 0, "went on"],
  ["node -e 'console.error(42)'", 0, "42"],
  ["[pscustomobject]@{ Name = 'row' }; exit 5", 5, "row"],
  ["[pscustomobject]@{ Name = 'row' }", 0, "row"],
  ["[pscustomobject]@{ Name = 'row' }; throw 'broken'", 1, "row"],
  ["no-such-program; 'went on'", 0, "went on"],
  ["no-such-program", 1, "no-such-program"],
  ["Get-Item no-such-file -ErrorAction Stop; 'went on'", 1, "no-such-file"],
  ["Get-Item no-such-file", 1, "no-such-file"],
  ["'before'; throw 'broken'", 1, "broken"],
  ["if (", 1, "Missing"],
  ["Set-StrictMode -Version Latest; 'early'; return", 0, "early"],
  ["Read-Host -AsSecureString Password", 1, "NonInteractive"],
])("%s exits with %i", async ([command, exitCode, said]) => {
  await using app = openShell({ program: pwsh });
  const result = await app.run(command);
  expect(result).toMatchObject({ exitCode, text: expect.stringContaining(said), leftRunning: false });
  expect(result.text).not.toMatch(/CLIXML|tiller(Script|Failed)/);
});

test("a program's bytes reach the decoder as they are", async ({ skip }) => {
  skip(isWindows, "there the system's code page decides");
  await using app = openShell({
    program: pwsh,
    files: { "old.cjs": "process.stdout.write(Buffer.from('8fe0a8a2a5e20a', 'hex'))" },
    env: { LC_ALL: "C.UTF-8" },
  });
  const { text } = await app.run("node old.cjs");
  expect(text).toContain("Привет");
});
