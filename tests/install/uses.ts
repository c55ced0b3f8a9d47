import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect } from "vitest";
import { CALL, END, tinyGguf } from "../../packages/models/test/tiny-gguf.ts";
import { calls, isAlive, repoRoot, says, startModel } from "../../packages/testkit/src/index.ts";
import { type Computer, IS_WINDOWS, systemNode } from "./computer.ts";

export async function runsATask({ run, workspace }: Computer, tiller: string): Promise<void> {
  await using model = await startModel([
    calls("grep", { pattern: "colou?r" }),
    calls("shell", { command: "node -v" }),
    calls("write_file", { path: "answer.txt", content: "tangerine" }),
    says("All three worked."),
  ]);
  const options = { cwd: workspace, env: { OPENAI_BASE_URL: model.baseUrl, OPENAI_MODEL: "test" } };
  const { stdout } = await run(tiller, ["run", "--task", "Go", "--yes", "--allow", "host"], options);

  expect(stdout).toContain("All three worked.");
  expect(model.toolResults()[0]).toContain("tangerine");
  // Commands get the user's Node, and not the one that Tiller runs on.
  expect(model.toolResults()[1]).toContain(systemNode);
  expect(readFileSync(join(workspace, "answer.txt"), "utf8")).toBe("tangerine");
}

export async function runsTheBuiltInModel({ run, home, workspace }: Computer, tiller: string): Promise<void> {
  const script = { "": [CALL, ' {"path": "notes.txt"}'], [CALL]: ["read_file"], read_file: [END] };
  writeFileSync(join(home, "models", "tiny.gguf"), tinyGguf(script));
  const args = ["run", "--profile", "tiny", "--task", "Read", "--json"];
  const { stdout, stderr } = await run(tiller, args, { cwd: workspace, env: { MAX_LOOPS: "1" }, reject: false });
  expect(stdout, stderr).toContain("The colour is tangerine.");
}

export async function serves({ run, workspace }: Computer, tiller: string): Promise<void> {
  const server = run(tiller, ["serve", "--json"], { cwd: workspace, reject: false });
  let runtime: number;
  try {
    const { value: line } = await server.iterable().next();
    if (!line) throw new Error((await server).message);
    const { url, token } = JSON.parse(line);
    const page = await (await fetch(url)).text();
    const linked = [...page.matchAll(/(?:src|href)="([^"]+\.(js|css))"/g)];
    expect(new Set(linked.map(([, , kind]) => kind))).toEqual(new Set(["js", "css"]));
    for (const [, path, kind] of linked)
      expect((await fetch(new URL(path, url))).headers.get("content-type"), path).toMatch(
        kind === "js" ? "javascript" : "css",
      );
    const info = await (await fetch(`${url}/v1/info`, { headers: { authorization: `Bearer ${token}` } })).json();
    expect(info.defaultWorkspace).toBe(workspace);
    runtime = info.pid;
  } finally {
    // There the process is cmd.exe, whose child would outlive it.
    if (IS_WINDOWS) await execa("taskkill", ["/pid", String(server.pid), "/t", "/f"], { reject: false });
    else server.kill();
    await server;
  }
  await expect.poll(() => isAlive(runtime), { timeout: 20_000 }).toBe(false);
}

export async function embeds({ run, project, workspace, home }: Computer): Promise<void> {
  await using model = await startModel([says("Embedded.")]);
  const options = { workspace, dataFolder: home, model: { name: "test", baseUrl: model.baseUrl } };
  const program = `
    import { createTiller } from "tiller";
    const tiller = await createTiller(${JSON.stringify(options)});
    const result = await tiller.run("Go").result;
    // @ts-expect-error
    console.log(result.answer, result.noSuchField);
    await tiller.close();`;
  writeFileSync(join(project, "main.mjs"), program);
  expect((await run("node", ["main.mjs"])).stdout).toBe("Embedded. undefined");

  const types = ["--types", "node", "--typeRoots", join(repoRoot, "node_modules", "@types")];
  const args = ["--strict", "--checkJs", "--noEmit", "--module", "nodenext", ...types, "main.mjs"];
  const checked = await execa("tsc", args, {
    cwd: project,
    localDir: repoRoot,
    preferLocal: true,
    all: true,
    reject: false,
  });
  expect([checked.all, checked.exitCode]).toEqual(["", 0]);
}

/** `modules` is the node_modules folder that Tiller was installed into. */
export function holdsOnlyWhatRuns(modules: string): void {
  const files = globSync("**", { cwd: modules }).map((path) => path.replaceAll("\\", "/"));
  const own = files.filter((path) => /^tiller\/(?!node_modules)/.test(path));
  expect(files.filter((path) => /(^|\/)(electron|@node-llama-cpp\/.*-cuda[^/]*)$/.test(path))).toEqual([]);
  expect(
    own.filter((path) => /\.(tsx?|node|map|stamp)$|^tiller\/(apps|packages|tests|dist\/desktop)/.test(path)),
  ).toEqual(["tiller/dist/index.d.ts"]);
  expect(own).toContain("tiller/THIRD-PARTY-NOTICES.txt");
  const code = own.filter((path) => /^tiller\/(dist|scripts)\/(?!node_modules).*\.m?js$/.test(path));
  expect(code.filter((path) => readFileSync(join(modules, path), "utf8").includes(repoRoot))).toEqual([]);
}
