import { says, tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { setUp } from "./cli.ts";

test("rules are added, listed and removed, and a folder is trusted", async () => {
  await using cli = await setUp();
  const trusted = JSON.parse((await cli.tiller(["trust", "--json"])).stdout);
  expect(trusted).toMatchObject({ path: cli.folder.path, trusted: true });
  const { stdout } = await cli.tiller(["rules", "--deny", "git push"]);
  expect(stdout.split("\n")).toEqual([
    expect.stringMatching(/deny +commands with the words git push/),
    `Trusted: ${cli.folder.path}`,
  ]);

  await cli.tiller(["trust", "--revoke"]);
  expect(await cli.tiller(["rules", "--remove", stdout.split(" ")[0]])).toMatchObject({
    stdout: "There are no saved rules.",
  });
  expect(await cli.tiller(["rules", "--remove", "nothing"])).toMatchObject({ exitCode: 2 });
});

test("a script's mode is not remembered for the folder", async () => {
  await using cli = await setUp({ model: [says("Hi.")] });
  await cli.tiller(["run", "--task", "Hi", "--mode", "auto"]);
  expect(JSON.parse((await cli.tiller(["rules", "--json"])).stdout).workspaces).toEqual([]);
});

test.skipIf(process.platform !== "linux")(
  "tiller doctor says why the sandbox does not work, and how to mend it",
  async () => {
    await using cli = await setUp();
    using programs = tempFolder();
    cli.home.write(".env", "SANDBX=required");
    const { exitCode, stdout } = await cli.tiller(["doctor"], {
      PATH: programs.path,
      OPENAI_API_KEY: "sk-never-shown",
    });

    expect(exitCode).toBe(1);
    expect(stdout).toMatch(/Sandbox +does not work[\s\S]*Install[\s\S]*full access/);
    expect(stdout).toMatch(/Settings +SANDBX in .* Did you mean SANDBOX\?/);
    expect(stdout).not.toContain("sk-never-shown");
  },
);
