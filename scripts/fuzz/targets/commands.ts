import assert from "node:assert/strict";
import type { Dialect } from "../../../packages/shell/src/classify/analysis.ts";
import { survey } from "../../../packages/shell/src/classify/judge/survey.ts";
import { readTable } from "../../../packages/shell/test/classify/table.ts";
import { WRAPPINGS } from "../../../packages/shell/test/classify/wrappings.ts";
import { mutate } from "../mutate.ts";
import type { Target } from "../target.ts";

const TOKENS = [
  ...["$(", "${", "$((", "<(", "@(", "{ ", "&&", "||", " | ", ";", ">", ">>", "2>&1", "<<END\n", "\\\n", "`", "^"],
  ...["if ", "then ", "env ", "sh -c ", "cd a;", "../", " -", " --", "*", "{a,b}", "%a%", "$a", "@'", "<#", "ls "],
];
/** Just under the length at which a command is no longer read. */
const PUMPED_CHARS = 60_000;

function commandsOf(dialect: Dialect): Target {
  const rows = readTable(dialect);
  const changing = rows.filter(({ label }) => label === "mutating" || label === "destructive");
  const wrappings = WRAPPINGS[dialect] ?? [];
  return (dice) => {
    const hidesChange = dice.oneIn(2);
    let input = dice.pick(hidesChange ? changing : rows).command;
    for (let layers = dice.below(3); layers > 0; layers--) input = dice.pick(wrappings)(input);
    const other = mutate(dice, hidesChange ? dice.pick(rows).command : input, TOKENS, PUMPED_CHARS);
    // The shell runs the first line, whatever it makes of the rest.
    input = hidesChange ? `${input}\n${other}` : other;
    return {
      input,
      async check() {
        const { class: judged, inspection, parts } = await survey(input, dialect);
        if (hidesChange) assert.notEqual(judged, "read-only");
        if (judged !== "read-only") assert.equal(inspection, "no");
        for (const part of parts) {
          if (judged === "read-only") assert.equal(part.class, "read-only");
          if (part.class === "destructive") assert.equal(part.prefix, undefined);
        }
      },
    };
  };
}

export const targets: Record<string, Target> = {
  posix: commandsOf("posix"),
  powershell: commandsOf("powershell"),
  cmd: commandsOf("cmd"),
};
