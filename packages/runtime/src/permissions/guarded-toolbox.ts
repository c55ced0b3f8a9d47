import type { Toolbox, ToolResult } from "@tiller/agent";
import { MASK, maskKeys } from "@tiller/diagnostics";
import type { Effect } from "@tiller/protocol";
import { withoutKeys } from "../masking.ts";
import type { RuleBook } from "./rule-book.ts";

const WOULD_LOSE_KEY: ToolResult = {
  status: "error",
  errorKind: "wrong_tool",
  output: `Not written: ${MASK} only stands for a key that you cannot see, and writing it would destroy the key. Use edit_file on other lines.`,
};

function overwritesKeyWithMask(effect: Effect, keys: ReadonlySet<string>): boolean {
  if (effect.kind !== "write" || !effect.diff.includes(MASK)) return false;
  const lines = effect.diff.split("\n");
  return (
    lines.some((line) => line.startsWith("+") && line.includes(MASK)) &&
    lines.some((line) => line.startsWith("-") && maskKeys(line, keys) !== line)
  );
}

interface Guards {
  workspace: string;
  rules: RuleBook;
  keys: ReadonlySet<string>;
  shorten(result: ToolResult): ToolResult;
}

/** Adds what holds for every tool, and needs the runtime's rules, keys and knowledge of the window. */
export function guardToolbox(toolbox: Toolbox, { workspace, rules, keys, shorten }: Guards): Toolbox {
  return {
    specs: toolbox.specs,
    async prepare(call, options) {
      const prepared = await toolbox.prepare(call, options);
      if (!("effects" in prepared)) return prepared;
      if (prepared.effects.some((effect) => overwritesKeyWithMask(effect, keys))) return WOULD_LOSE_KEY;
      return {
        ...prepared,
        // As they will be logged, since an approval is compared with them.
        effects: withoutKeys(prepared.effects, keys),
        async run(io) {
          for (const { grant } of rules.lapse(workspace, prepared.effects)) {
            if (grant.tool !== "shell") continue;
            io.notify(
              `The project is being changed, so "${grant.prefix.join(" ")}" will ask again before it runs outside the sandbox.`,
            );
          }
          return shorten(withoutKeys(await prepared.run(io), keys));
        },
      };
    },
  };
}
