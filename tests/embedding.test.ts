import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import {
  calls,
  cleanEnv,
  isAlive,
  needs,
  repoRoot,
  says,
  startModel,
  tempFolder,
} from "../packages/testkit/src/index.ts";

const read = (path: string): string => readFileSync(join(repoRoot, path), "utf8");
const example = /```ts\r?\n(.*?)```/s.exec(read("docs/embedding.md"))?.[1] ?? "";
const ZOD = "packages/runtime/node_modules/zod";

function project(files: Record<string, string>, packages: Record<string, string>) {
  const folder = tempFolder(files);
  for (const [name, path] of Object.entries(packages)) {
    const link = join(folder.path, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(repoRoot, path)), link, "junction");
  }
  return folder;
}

/** The package as a stranger has it: with nothing of the checkout in reach. */
function shipped(...paths: string[]): Record<string, string> {
  return Object.fromEntries(["package.json", ...paths].map((path) => [`node_modules/tiller/${path}`, read(path)]));
}

function olderNode(): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, process.platform === "win32" ? "node.exe" : "node"))
    .find((node) => existsSync(node) && /^v2[0-3]\./.test(execFileSync(node, ["-v"], { encoding: "utf8" })));
}

test("the example in the docs does its task, and its process ends by itself", async () => {
  await using model = await startModel([
    calls("get_ticket", { id: 42 }),
    calls("write_file", { path: "other.md", content: "no" }),
    calls("write_file", { path: "summary.md", content: "The disk is full.\n" }),
    says("It is in summary.md."),
  ]);
  using folder = project({ "example.mts": example, "notes/old.txt": "" }, { tiller: ".", zod: ZOD });
  const options = { cwd: folder.path, env: cleanEnv(), extendEnv: false };
  const { stdout, stderr } = await execa(process.execPath, ["example.mts", model.baseUrl, "test-model"], options);

  expect(stdout.split("\n")).toEqual([
    "[get_ticket: ok]",
    "[write_file: denied]",
    "[write_file: ok]",
    "It is in summary.md.",
    "completed, not_applicable",
    "created summary.md",
  ]);
  expect(stderr).toBe("");
  expect(model.toolResults()[0]).toContain('{"id":42,"title":"The backup disk is full"}');
  expect([folder.read("notes/summary.md"), folder.exists("notes/other.md")]).toEqual(["The disk is full.\n", false]);
});

test("the shipped types stand alone, fit the example, and infer a tool's input", async () => {
  const misuse = `
    import { defineTool, type TurnEvent } from "tiller";
    import * as z from "zod";
    const parameters = z.object({ day: z.string().transform((text) => new Date(text)) });
    defineTool({ name: "a", description: "", parameters, run: ({ day }) => day.getTime() });
    // @ts-expect-error
    defineTool({ name: "a", description: "", parameters, run: ({ day }) => day.trim() });
    defineTool<{ n: number }>({ name: "a", description: "", parameters: { type: "object" }, run: ({ n }) => n + 1 });
    // @ts-expect-error
    export const text = (event: TurnEvent) => event.type === "turn.finished" && event.text;`;
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", types: ["node"], noEmit: true };
  using folder = project(
    {
      ...shipped("dist/index.d.ts"),
      "example.mts": example,
      "misuse.mts": misuse,
      "tsconfig.json": JSON.stringify({ compilerOptions: { ...compilerOptions, lib: ["es2022"] } }),
    },
    { zod: ZOD, "@types/node": "node_modules/@types/node" },
  );
  const { all } = await execa("tsc", ["-p", folder.path], { preferLocal: true, all: true, reject: false });
  expect(all).toBe("");
  expect(read("dist/index.d.ts")).not.toMatch(/^import |\bimport\(/m);
});

test("a program on Node 20 runs a turn, and neither waits for a Tiller left open nor leaves it behind", async ({
  skip,
}) => {
  const node = olderNode();
  needs(node !== undefined, "a Node from 20 to 23 on PATH", skip);
  await using model = await startModel([calls("hello", {}), says("Done.")]);
  const program = `
    import { execFileSync } from "node:child_process";
    import { createTiller } from "tiller";
    const tiller = await createTiller({
      workspace: ".", dataFolder: "data", model: { name: "test-model", baseUrl: "${model.baseUrl}" },
      tools: [{ name: "hello", description: "Greets.", run: () => process.version }], onApproval: () => true,
    }).catch((error) => { console.log(error.code, error.message); process.exit(); });
    console.log((await tiller.run("Greet").result).answer);
    if (process.platform !== "win32") console.log(String(execFileSync("pgrep", ["-P", String(process.pid)])));`;
  using whole = project({ "main.mjs": program }, { tiller: "." });
  using bare = tempFolder({ "main.mjs": program, ...shipped("dist/index.js") });
  const run = (cwd: string) =>
    execa(node ?? "", ["main.mjs"], { cwd, env: cleanEnv({ NODE_PATH: undefined }), extendEnv: false });

  const [answer, ...children] = (await run(whole.path)).stdout.trim().split("\n");
  expect(answer).toBe("Done.");
  expect(model.lastToolResult()).toMatch(/v2[0-3]\./);
  expect(children).toHaveLength(process.platform === "win32" ? 0 : 1);
  await expect.poll(() => children.map(Number).filter(isAlive)).toEqual([]);
  expect((await run(bare.path)).stdout).toMatch(/^unavailable Tiller's runtime needs Node 24, and this is v2/);
});
