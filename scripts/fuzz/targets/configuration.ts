import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseRegistry } from "../../../packages/models/src/registry/schema.ts";
import { readFrontMatter } from "../../../packages/runtime/src/briefing/front-matter.ts";
import { pastedEntries } from "../../../packages/runtime/src/mcp/config/entries.ts";
import { readConfig, toFields } from "../../../packages/runtime/src/models/config-file.ts";
import { readEnvFile } from "../../../packages/runtime/src/settings/env-file.ts";
import { Settings } from "../../../packages/runtime/src/settings/schema.ts";
import { Tree } from "../../../packages/verify/src/discovery/tree.ts";
import { readVerifyFile, VERIFY_FILE } from "../../../packages/verify/src/discovery/verify-file.ts";
import { editJsonText, parseLeniently } from "../../../packages/workspace/src/config/index.ts";
import type { Dice } from "../dice.ts";
import { jsonValue, mutate, mutateDocument, noise, word } from "../mutate.ts";
import { save, type Target, unlessRefused } from "../target.ts";

const shipped = (path: string): string => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const ENV = shipped(".env.example").replace(/^# (?=[A-Z_]+=)/gm, "");
const SERVERS = JSON.parse(shipped("mcp.json"));
const REGISTRY = JSON.parse(shipped("provider_registry.json"));
const FRONT_MATTER = [
  shipped("prompts/agents/research.md"),
  "---\nname: pdf\ndescription: >\n  Use when: a form\n  is a PDF\nmetadata:\n  a: [b, {c: d}]\n---\nFill it in.\n",
];
const PROFILES = {
  active_profile: "a",
  profiles: [
    { id: "a", provider: "ollama", model: "b", base_url: "http://localhost:1/", top_p: "0.5", enabled: "yes" },
  ],
};
const CHECKS = {
  projects: [{ path: ".", commands: ["make", ["npm", "test"]], timeout_seconds: 5 }],
  skip: ["docs/**"],
};
const JSON_TOKENS = ["//", "/*", "*/", ",", "mcpServers", "servers", "command", "url", "env", "policy", "tools"];

/** As Notepad, PowerShell or an editor on another system would save it. */
function saved(dice: Dice, text: string): Buffer {
  const lines = text.replaceAll("\n", dice.pick(["\n", "\r\n"]));
  const wide = Buffer.from(`\uFEFF${lines}`, "utf16le");
  return dice.pick([Buffer.from(lines), Buffer.from(`\uFEFF${lines}`), wide, Buffer.from(wide).swap16()]);
}

export const targets: Record<string, Target> = {
  env(dice) {
    const values = Object.fromEntries(dice.some(5, (n) => [`NAME_${n}`, noise(dice).replace(/["\r\n\uFEFF]/g, "")]));
    const lines = Object.entries(values).map(([name, value]) => `${dice.pick(["", "export "])}${name}="${value}" # a`);
    const isIntact = dice.oneIn(3);
    const sample = dice.pick([ENV, lines.join("\n")]);
    const input = saved(dice, isIntact ? lines.join("\n") : mutate(dice, sample, ["set ", "$env:", "“", " #"]));
    return {
      input,
      async check(folder) {
        const read = await unlessRefused(() => readEnvFile(save(folder, ".env", input)));
        if (isIntact) assert.deepEqual(read, values);
      },
    };
  },
  settings(dice) {
    const input = mutate(dice, dice.pick(["1.5 s", "2 MiB", "http://a:1/v1/", "*.{a,b};c", "1,2,3", "none", "true"]));
    return {
      input,
      check() {
        for (const schema of Object.values(Settings.shape)) {
          const { data } = schema.safeParse(input);
          if (typeof data === "number") assert(data >= 0 && Number.isFinite(data), `It is read as ${data}.`);
        }
      },
    };
  },
  jsonc(dice) {
    const value = { first: jsonValue(dice), second: jsonValue(dice), third: jsonValue(dice) };
    const sample = JSON.stringify(value, null, dice.pick([2, "\t"]))
      .replace(/\n}$/, dice.pick(["\n}", ",\n}"]))
      .replace(/\n/g, () => dice.pick(["\n", " // a, b\n", ' /* "c" */\n']));
    const input = dice.oneIn(2) ? sample : mutate(dice, sample, JSON_TOKENS);
    return {
      input,
      async check() {
        const read = await unlessRefused(() => parseLeniently(input, "config.json"));
        if (input !== sample) return;
        assert.deepEqual(read, value);
        const [key, changed] = [dice.pick([...Object.keys(value), "new"]), dice.pick([undefined, jsonValue(dice)])];
        const edited = await parseLeniently(await editJsonText(input, [[[key], changed]]), "config.json");
        assert.deepEqual(edited, JSON.parse(JSON.stringify({ ...value, [key]: changed })));
      },
    };
  },
  profiles(dice) {
    const input = saved(dice, mutateDocument(dice, PROFILES, [...JSON_TOKENS, "api", "prices", "builtin"]));
    return {
      input,
      async check(folder) {
        const config = await unlessRefused(() => readConfig(save(folder, "config.json", input)));
        // What was read is written again at the next change.
        JSON.stringify([config, config?.profiles.map(toFields)]);
      },
    };
  },
  "front-matter"(dice) {
    const fields = { name: word(dice), description: `${word(dice)}${dice.pick([" ", ": ", ", "])}${word(dice)}` };
    const sample = `---\nname: ${fields.name}\ndescription: ${fields.description}\n---\nBody\n`;
    const isIntact = dice.oneIn(5);
    const tokens = ["---\n", ": ", "- ", "&a ", "*a", "!!binary ", "? ", "|\n", "\n  ", "\n\t"];
    const input = saved(
      dice,
      isIntact ? sample : mutate(dice, dice.pick(FRONT_MATTER), tokens, dice.pick([19e3, 2e5])),
    );
    return {
      input,
      async check(folder) {
        const read = await readFrontMatter(save(folder, "SKILL.md", input)).catch((error: Error) => {
          if (!/^Its? /.test(error.message)) throw error;
        });
        if (isIntact) assert.deepEqual(read, { fields, body: "Body" });
      },
    };
  },
  mcp(dice) {
    const remote = { url: "https://example.com/mcp", headers: { a: "b" }, timeout: "5", oauth: false };
    const input = mutateDocument(dice, dice.pick([SERVERS, { mcpServers: { ...SERVERS, remote } }]), JSON_TOKENS);
    return {
      input,
      async check() {
        for (const { definition, problem } of (await unlessRefused(() => pastedEntries(input, undefined))) ?? [])
          assert(problem || definition?.fields.command || definition?.fields.url);
      },
    };
  },
  registry(dice) {
    const sample = { ...REGISTRY, providers: dice.some(2, () => dice.pick(REGISTRY.providers)) };
    const input = mutateDocument(dice, sample, ["path", "extra_body.", "messages", "match", "extra_fields"]);
    return {
      input,
      async check() {
        const entries = parseRegistry(await unlessRefused(() => parseLeniently(input, "provider_registry.json")));
        if ("problem" in entries) return assert(entries.problem);
        for (const { reasoning } of entries) assert.doesNotMatch(reasoning?.path ?? "", /^(messages|tools)(\.|$)/);
      },
    };
  },
  "verify-file"(dice) {
    const input = saved(dice, mutateDocument(dice, CHECKS, ["..", "../", "/", "C:", ".tiller", "path"]));
    return {
      input,
      async check(folder) {
        mkdirSync(join(folder, ".tiller"), { recursive: true });
        save(folder, VERIFY_FILE, input);
        const tree = new Tree(folder);
        const { projects } = await readVerifyFile(tree);
        for (const { path } of projects) assert.doesNotMatch(path, /^(\/|\w:)|(^|\/)\.\.(\/|$)/);
        for (const problem of tree.problems) assert(problem.startsWith(VERIFY_FILE), problem);
      },
    };
  },
};
