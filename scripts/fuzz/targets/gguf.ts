import assert from "node:assert/strict";
import { getLlama } from "node-llama-cpp";
import { inspect } from "../../../packages/models/src/builtin/program/inspect.ts";
import { Refusal } from "../../../packages/models/src/builtin/program/refusal.ts";
import { END, tinyGguf } from "../../../packages/models/test/tiny-gguf.ts";
import { damage } from "../mutate.ts";
import { save, type Target, unlessRefused } from "../target.ts";

const MODEL = tinyGguf({ "": [END] });
const TENSORS = MODEL.indexOf("token_embd");
const llama = await getLlama({ gpu: false, build: "never" });

export const targets: Record<string, Target> = {
  gguf(dice) {
    const isIntact = dice.oneIn(10);
    // The counts, the first keys, the vocabulary and the list of tensors.
    const [start, end] = dice.pick([
      [0, 24],
      [24, 500],
      [500, TENSORS],
      [TENSORS, TENSORS + 700],
    ]);
    const input = isIntact ? MODEL : damage(dice, MODEL, start, end);
    return {
      input,
      async check(folder) {
        const insights = await unlessRefused(() => inspect(save(folder, "model.gguf", input), llama), Refusal);
        if (isIntact) assert(insights);
      },
    };
  },
};
