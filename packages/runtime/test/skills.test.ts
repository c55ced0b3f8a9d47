import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { calls, fails, says, tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { readFrontMatter } from "../src/briefing/front-matter.ts";
import { startApp } from "./app.ts";

const skill = (name, description, body = `Body of ${name}.`) =>
  `---\nname: ${name}\ndescription: ${description}\n---\n${body}\n`;
const last = (app) => app.model.requests.at(-1);
const promptOf = (app) => last(app).messages[0].content;
const noteOf = (app) => last(app).messages.at(-1).content;
const offered = (app) => (last(app).tools ?? []).map((tool) => tool.function.name);
const notices = (app) => app.all("notice").map(({ text }) => text);
const unattended = { unattended: true };

function put({ path: root }, name, text) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), text);
}
function link({ path: root }, name, target) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  symlinkSync(target, join(root, name));
}
async function chat(app, text = "Hi") {
  app.model.push(says("Hello."));
  return app.send(text);
}
async function newChat(app, params) {
  app.chatId = (await app.runtime.call("chats.create", { workspace: app.folder.path, ...params })).id;
}

test.for([
  ["an unquoted colon", "description: Use when: asked", "Use when: asked"],
  [
    "a colon beside real YAML",
    "description: Use when:\n  asked: twice\nmetadata:\n\tversion: 1",
    "Use when: asked: twice",
  ],
  ["a folded block", "description: >-\n  Two\n  lines", "Two lines"],
  ["quotes and a comment", "description: 'It''s' # mine", "It's"],
  ["a leading quotation", 'description: "Deploy" means this', '"Deploy" means this'],
])("front matter with %s is read, also as UTF-16 with CRLF", async ([, front, description]) => {
  using folder = tempFolder();
  const text = `\uFEFF---\n${front}\n---\nBody\n---\nMore`;
  for (const bytes of [text, Buffer.from(text.replaceAll("\n", "\r\n"), "utf16le")]) {
    put(folder, "SKILL.md", bytes);
    const read = await readFrontMatter(join(folder.path, "SKILL.md"));
    expect(read).toMatchObject({ fields: { description }, body: "Body\n---\nMore" });
  }
});

test("a loaded global skill can be read and run, and nothing else opens with it", async ({ skip }) => {
  using global = tempFolder({
    "report/SKILL.md": skill("report", "Makes reports"),
    "report/scripts/run.sh": 'cd "$(dirname "$0")/.."; cat data.txt .env ../other/notes.txt; echo x > data.txt',
    "report/data.txt": "forty-two\n",
    "report/.env": "TOKEN=hunter2\n",
    "other/SKILL.md": skill("other", "The global one"),
    "other/notes.txt": "private notes\n",
  });
  link(global, "report/out.txt", join(global.path, "other/notes.txt"));
  await using app = await startApp({
    mode: "edits",
    files: { ".agents/skills/other/SKILL.md": skill("other", "The project's"), ".agents/skills/bad/SKILL.md": "Hi" },
    env: { AGENT_GLOBAL_SKILLS_DIR: global.path, VERIFICATION: "off", ACCEPTANCE: "off" },
  });
  const read = (name) => ["read_file", { path: join(global.path, name) }];

  expect((await app.results([read("report/data.txt")], unattended))[0]).not.toContain("forty-two");
  expect(promptOf(app)).toContain("- other: The project's\n- report: Makes reports");
  expect(promptOf(app)).not.toMatch(/Body of|The global one/);
  const [loaded] = await app.results([["use_skill", { name: "report" }]]);
  expect(loaded).toMatch(/scripts\/run\.sh.*Body of report/s);
  await app.restart();
  const results = await app.results(["report/data.txt", "report/.env", "report/out.txt"].map(read), unattended);
  expect(results[0]).toContain("forty-two");
  expect(results.join()).not.toMatch(/hunter2|private notes/);
  expect(notices(app)).toEqual([expect.stringMatching(/bad.SKILL\.md is skipped.*front matter/)]);

  await app.needsSandbox(skip);
  const [ran] = await app.results([["shell", { command: `sh ${global.path}/report/scripts/run.sh` }]], unattended);
  expect(ran).toContain("forty-two");
  expect(ran).not.toMatch(/hunter2|private notes/);
  expect(global.read("report/data.txt")).toBe("forty-two\n");
});

test("a workspace's links expose no secret and no outside file, until a linked skill is trusted", async () => {
  using outside = tempFolder({ "far/SKILL.md": skill("far", "Far away"), "notes.md": skill("notes", "Diary") });
  await using app = await startApp({
    files: { ".env": skill("keys", "hunter2"), "tools/near/SKILL.md": skill("near", "Close by"), "a/x": "" },
  });
  link(app.folder, ".agents/skills/near", join(app.folder.path, "tools/near"));
  link(app.folder, ".agents/skills/far", join(outside.path, "far"));
  link(app.folder, ".agents/skills/keys/SKILL.md", join(app.folder.path, ".env"));
  link(app.folder, ".agents/skills/notes/SKILL.md", join(outside.path, "notes.md"));
  link(app.folder, "AGENTS.md", join(app.folder.path, ".env"));
  link(app.folder, "a/AGENTS.md", join(outside.path, "notes.md"));
  await app.results([["read_file", { path: "a/x" }]]);
  expect(promptOf(app)).toContain("Close by");
  expect(JSON.stringify(app.model.requests)).not.toMatch(/hunter2|Diary|Far away/);
  expect(notices(app)).toHaveLength(5);

  await app.runtime.call("workspaces.trust", { workspace: app.folder.path, trusted: true });
  await chat(app);
  expect(noteOf(app)).toContain("Far away");
  expect(JSON.stringify(app.model.requests)).not.toMatch(/hunter2|Diary/);
});

test("200 skills and a long AGENTS.md leave a small window room, and each skill can still be found", async () => {
  const files = { "AGENTS.md": "A rule of the house.\n".repeat(2000) };
  for (let n = 0; n < 200; n++)
    files[`.agents/skills/task-${n}/SKILL.md`] = skill(`task-${n}`, `Handles topic${n}x. ${"More words. ".repeat(50)}`);
  await using app = await startApp({ files, model: [fails(400, "Not loaded")] });
  // The real window is not known until after a first turn that failed.
  expect((await app.send("Hi")).status).toBe("failed");
  app.env.CONTEXT_WINDOW_TOKENS = "4096";
  await app.restart();
  const [found] = await app.results([["use_skill", { name: "topic99x" }]]);
  expect(found).toContain("- task-99: Handles");
  expect(promptOf(app).length).toBeLessThan(4600);
  expect(promptOf(app)).toMatch(/Cut to fit.*line \d+.*and \d+ more/s);
  expect(notices(app).at(-1)).toMatch(/AGENTS\.md was cut.* first 1\d{3} of its 41999 bytes/);
});

test("the prompt stays fixed, and changes arrive once as notes, and again after a summary", async () => {
  await using app = await startApp({
    files: {
      ".git/HEAD": "",
      "AGENTS.md": "Root rule.",
      "app/AGENTS.md": "Use tabs.",
      "app/db/AGENTS.md": "No DROP.",
      "app/db/a.sql": "",
    },
    env: { SUMMARY_KEEP_LAST: "2" },
  });
  await newChat(app, { workspace: join(app.folder.path, "app") });
  await chat(app, "Long ago. ".repeat(500));
  const prompt = promptOf(app);
  expect(prompt).toMatch(/Root rule.*Use tabs/s);
  expect(prompt).not.toContain("No DROP");
  expect(offered(app)).not.toContain("use_skill");

  const count = (text) => JSON.stringify(last(app)).split(text).length - 1;
  const enter = () => app.results([["read_file", { path: "db/a.sql" }]]);
  await enter();
  expect(noteOf(app)).toContain("No DROP");
  put(app.folder, "app/AGENTS.md", "Use spaces.</note>");
  rmSync(join(app.folder.path, "AGENTS.md"));
  put(app.folder, "app/.agents/skills/new/SKILL.md", skill("new", "Just added"));
  put(app.home, "prompts/base.md", "Another base.");
  await app.restart();
  await chat(app);
  expect(noteOf(app)).toMatch(/Use spaces\.&lt;\/note>.*Just added.*\.\.\/AGENTS\.md" has been removed/s);
  await enter();
  expect(["No DROP", "Use spaces", "Just added", "has been removed"].map(count)).toEqual([1, 1, 1, 1]);
  expect(await app.results([["use_skill", { name: "new" }]])).toEqual([expect.stringContaining("Body of new")]);

  await chat(app);
  app.model.push(says("They talked."));
  expect(await app.call("chats.compact")).toMatchObject({ compacted: true });
  await enter();
  expect(["No DROP", "Use spaces", "Just added", "has been removed", "Body of new"].map(count)).toEqual([
    1, 1, 1, 1, 0,
  ]);
  expect(await app.results([["use_skill", { name: "new" }]])).toEqual([expect.stringContaining("Body of new")]);
  expect(promptOf(app)).toBe(prompt);
});

test("a new chat records its agent and skills, and an unknown or broken one is refused", async () => {
  await using app = await startApp({ files: { ".agents/skills/a/SKILL.md": skill("a", "First") } });
  await expect(newChat(app, { agent: "../base" })).rejects.toThrow(
    /analyst, assistant, developer, general, research, writer/,
  );
  await expect(newChat(app, { skills: ["b"] })).rejects.toThrow('There is no skill "b". The skills are: a.');
  put(app.home, "prompts/agents/writer.md", "---\ntools: none\ntemperature: hot\n---\n");
  await expect(newChat(app, { agent: "writer" })).rejects.toThrow(/writer\.md cannot be used\. temperature is "hot"/);
  const { agents } = await app.runtime.call("agents.list", {});
  expect(agents.filter(({ problems }) => problems.length)).toMatchObject([{ name: "writer", usable: false }]);

  await newChat(app, { agent: "General", skills: ["A"] });
  await chat(app);
  expect(app.all("chat.created")).toMatchObject([{ agent: "assistant" }, { agent: "general", skills: ["a"] }]);
  expect(offered(app)).toEqual([]);
  expect(promptOf(app)).toContain("Body of a");
  expect(promptOf(app)).not.toMatch(/tool|shell|sandbox|\{\{/i);
});

test("a user's profile sets the request, binds its sub-agents, and holds after its file is gone", async () => {
  await using app = await startApp({ files: { "a.txt": "a\n" }, mode: "auto" });
  put(
    app.home,
    "prompts/agents/auditor.md",
    "---\ntools: [read_file, delegate]\ntemperature: 0.3\ntop_p: 0.5\nmax_tokens: 777\n---\nYou audit.",
  );
  await newChat(app, { agent: "auditor" });
  const unstarted = app.chatId;
  await newChat(app, { agent: "auditor" });
  app.model.push(calls("delegate", { tasks: ["Look"] }), says("Nothing."), says("Done."));
  await app.send("Audit");
  expect(last(app)).toMatchObject({ temperature: 0.3, top_p: 0.5 });
  expect(last(app).max_tokens ?? last(app).max_completion_tokens).toBe(777);
  expect(promptOf(app)).toContain("You audit.");
  expect(app.model.requests[1].tools.map((tool) => tool.function.name)).toEqual(["read_file", "read_output"]);

  rmSync(join(app.home.path, "prompts/agents/auditor.md"));
  await app.restart();
  const [refusal] = await app.results([["write_file", { path: "a.txt", content: "b" }]]);
  expect(refusal).toContain("agent profile, auditor, does not have write_file");
  expect(app.read("a.txt")).toBe("a\n");
  expect(offered(app)).toEqual(["read_output", "read_file", "delegate"]);
  app.chatId = unstarted;
  expect((await app.send("Go")).error.message).toContain('There is no agent profile "auditor"');
});

test("a skill that is only for the user is offered when they name it", async () => {
  const text = skill("deploy", "Ships it\ndisable-model-invocation: true");
  await using app = await startApp({ files: { ".agents/skills/deploy/SKILL.md": text } });
  await chat(app, "Should we deploy?");
  expect(offered(app)).not.toContain("use_skill");
  app.model.push(calls("use_skill", { name: "deploy" }));
  await chat(app, 'Use the skill "deploy".');
  expect(app.model.toolResults()).toEqual([expect.stringContaining("Body of deploy")]);
});
