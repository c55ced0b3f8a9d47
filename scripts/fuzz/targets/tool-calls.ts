import assert from "node:assert/strict";
import type { ModelReply, ToolSpec } from "../../../packages/agent/src/model.ts";
import type { Adapter } from "../../../packages/models/src/profile.ts";
import { GEMINI_RULES, OPENAI_RULES } from "../../../packages/models/src/schemas/rules.ts";
import { createToolConverter } from "../../../packages/models/src/schemas/tools.ts";
import { withContract } from "../../../packages/models/src/text-calls/with-contract.ts";
import { withMarkup } from "../../../packages/models/src/text-calls/with-markup.ts";
import { readArguments } from "../../../packages/tools/src/calls/read-arguments.ts";
import { editFile } from "../../../packages/tools/src/files/edit-file.ts";
import { offeredTool } from "../../../packages/tools/src/mcp/spec.ts";
import { mutate, mutateDocument, noise, word } from "../mutate.ts";
import { type Target, unlessRefused } from "../target.ts";

const TOOLS: ToolSpec[] = [
  { name: "read_file", description: "", parameters: { type: "object", properties: { path: { type: "string" } } } },
];
const MARKUP: ((path: string) => string)[] = [
  (path) => `<tool_call>\n${JSON.stringify({ name: "read_file", arguments: { path } })}\n</tool_call>`,
  (path) => `<tool_call>\n<function=read_file>\n<parameter=path>\n${path}\n</parameter>\n</function>\n</tool_call>`,
  (path) => `[TOOL_CALLS]read_file[ARGS]${JSON.stringify({ path })}`,
  (path) => `<|tool_call>call:read_file{path:<|"|>${path}<|"|>}<tool_call|>`,
];
const TOKENS = [
  ...["<think>", "</think>", "<tool_call>", "</tool_call>", "<function=read_file>", "</function>", "<parameter=path>"],
  ...["</parameter>", "[TOOL_CALLS]", "[ARGS]", "call:read_file{", '<|"|>', "<tool_call|>", "```", "~~~", "```json\n"],
  ...["thought", "action", "action_input", "final_answer", "name", "arguments"],
];
const SCHEMA = {
  type: "object",
  properties: { a: { $ref: "#/$defs/b" }, c: { anyOf: [{ type: "array", items: [{ const: 1 }] }, { type: "null" }] } },
  required: ["a"],
  $defs: { b: { description: "d", allOf: [{ type: "object", properties: { e: { $ref: "#/$defs/b" } } }] } },
};
const KEYWORDS = ["$ref", "#", "#/$defs/b", "anyOf", "allOf", "items", "properties", "required", "type", "enum"];
const MAX_SPEC_BYTES = 24_000;

async function replyTo(reading: (model: Adapter, recovers: boolean) => Adapter, pieces: string[]): Promise<ModelReply> {
  const writer: Adapter = {
    name: "small",
    async send(_request, stream) {
      for (const piece of pieces) stream.onText(piece);
      return { kind: "reply", text: pieces.join(""), reasoning: "", toolCalls: [], finishReason: "stop" };
    },
  };
  const stream = { signal: new AbortController().signal, onText() {}, onReasoning() {}, onNotice() {} };
  const outcome = await reading(writer, true).send({ system: "", messages: [], tools: TOOLS }, stream);
  assert(outcome.kind === "reply");
  return outcome;
}

const callsIn = ({ toolCalls }: ModelReply): unknown[] =>
  toolCalls.map((call) => [call.tool, JSON.parse(call.arguments)]);

export const targets: Record<string, Target> = {
  "text-calls"(dice) {
    const paths = dice.some(3, () => word(dice) + noise(dice) + word(dice));
    const thought = dice.oneIn(3) ? `<think>${word(dice)}</think>` : "";
    const sample = `${thought}${word(dice)}\n${paths.map(dice.pick(MARKUP)).join("\n")}`;
    const input = dice.oneIn(5) ? sample : mutate(dice, sample, TOKENS);
    return {
      input,
      async check() {
        const reply = await replyTo(withMarkup, dice.cut(input));
        assert.deepEqual(reply, await replyTo(withMarkup, [input]));
        for (const { tool } of reply.toolCalls) assert.equal(tool, "read_file");
        if (input !== sample) return;
        assert.deepEqual(
          callsIn(reply),
          paths.map((path) => ["read_file", { path }]),
        );
      },
    };
  },
  "prompted-calls"(dice) {
    const path = noise(dice, TOKENS);
    const step = { thought: noise(dice), action: dice.pick(["read_file", "final_answer"]), action_input: { path } };
    const isIntact = dice.oneIn(5);
    const input = isIntact ? JSON.stringify(step) : mutateDocument(dice, step, TOKENS);
    return {
      input,
      async check() {
        const reply = await replyTo(withContract, dice.cut(input));
        assert.deepEqual(reply, await replyTo(withContract, [input]));
        if (isIntact && step.action === "read_file") assert.deepEqual(callsIn(reply), [["read_file", { path }]]);
      },
    };
  },
  "tool-schemas"(dice) {
    const input = mutateDocument(dice, SCHEMA, KEYWORDS);
    return {
      input,
      async check() {
        const schema = await unlessRefused(() => JSON.parse(input), SyntaxError);
        const offered = offeredTool({ name: "a", inputSchema: { ...schema, type: "object" } });
        assert(Buffer.byteLength(JSON.stringify(offered)) <= MAX_SPEC_BYTES, "It is too large.");
        const notices: string[] = [];
        const convert = createToolConverter(dice.pick([OPENAI_RULES, GEMINI_RULES]));
        const [tool] = convert([offered], (notice) => notices.push(notice));
        if (tool) assert.equal(tool.parameters.type, "object");
        else assert.doesNotMatch(notices.join(), /^$|call stack/);
      },
    };
  },
  arguments(dice) {
    const meant = { path: word(dice), old_string: noise(dice), new_string: noise(dice) };
    const json = JSON.stringify(meant);
    const sloppy = dice.pick([`\`\`\`json\n${json}\n\`\`\``, json.replace(/}$/, ",}"), json.replace('"path"', "path")]);
    const cutOff = json.slice(0, 1 + dice.below(json.length - 1));
    const input = dice.pick([sloppy, cutOff, mutate(dice, sloppy), mutateDocument(dice, meant, ["replace_all"])]);
    return {
      input,
      async check() {
        const read = await readArguments(editFile, input, false);
        if (input === cutOff) assert("problem" in read, "Arguments that were cut off were completed.");
        if (input === sloppy) assert.partialDeepStrictEqual(read, { input: meant });
      },
    };
  },
};
