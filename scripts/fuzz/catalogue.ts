import { Dice } from "./dice.ts";
import type { Case, Target } from "./target.ts";

/** Each file's targets. A file is loaded when the first of them runs. */
const GROUPS: readonly [names: string, load: () => Promise<{ targets: Record<string, Target> }>][] = [
  ["rpc client-events run-log", () => import("./targets/lines.ts")],
  ["chat-completions responses anthropic gemini ollama model-errors", () => import("./targets/model-streams.ts")],
  ["text-calls prompted-calls arguments tool-schemas", () => import("./targets/tool-calls.ts")],
  ["patch edit merge text-file globs git-config git-index", () => import("./targets/files.ts")],
  ["posix powershell cmd", () => import("./targets/commands.ts")],
  ["env settings jsonc profiles front-matter mcp registry verify-file", () => import("./targets/configuration.ts")],
  ["reports scripts check-config suppressions", () => import("./targets/checks.ts")],
  ["escapes keys markdown search", () => import("./targets/text.ts")],
  ["output listings cards file-names", () => import("./targets/output.ts")],
  ["masking lesson-secrets mcp-credentials tool-settings", () => import("./targets/secrets.ts")],
  ["model-address no-proxy model-source links untrusted html", () => import("./targets/web.ts")],
  ["database-pages backup", () => import("./targets/repair.ts")],
  ["gguf", () => import("./targets/gguf.ts")],
];

export const TARGETS: readonly string[] = GROUPS.flatMap(([names]) => names.split(" "));

/** A case depends on its target, its seed and its number, and not on the cases before it. */
export async function loadCases(name: string, seed: number): Promise<(number: number) => Case> {
  const [, load] = GROUPS.find(([names]) => names.split(" ").includes(name)) ?? [];
  const target = (await load?.())?.targets[name];
  if (!target) throw new Error(`There is no target named "${name}".`);
  return (number) => target(new Dice(`${name} ${seed} ${number}`));
}
