import { slipsBetween } from "@tiller/diagnostics";
import { aliasesFor, fileOnlyAliasesFor, Settings } from "./schema.ts";

const ENVIRONMENT_ONLY = ["TILLER_HOME", "TILLER_PASSPHRASE", "TILLER_TOKEN"];
/** Words that people add to a name or leave out, as in `SANDBOX_MODE` or `ENABLE_SHELL`. */
const FILLERS = /^(TILLER|(EN|DIS)ABLED?|USE|MODE|TOOLS?)$/;

function coreOf(name: string): string {
  const words = name.split(/[_.]/);
  return words.filter((word) => !FILLERS.test(word)).join("");
}

/** Strict enough that `GH_TOKEN` is not taken for `HF_TOKEN`, nor one provider's key for another's. */
function meantBy(name: string, known: readonly string[]): string | undefined {
  const [core, whole] = [coreOf(name), name.replaceAll("_", "")];
  let best: { name?: string; slips: number } = { slips: Math.min(3, Math.floor(core.length / 5) || 1) + 1 };
  const slips = (from: string, to: string): number =>
    Math.abs(from.length - to.length) < best.slips ? slipsBetween(from, to) : best.slips;
  for (const other of known) {
    const fewest = Math.min(slips(core, coreOf(other)), slips(whole, other.replaceAll("_", "")));
    if (fewest < best.slips) best = { name: other, slips: fewest };
  }
  return best.name;
}

/**
 * A name that is like none of Tiller's passes: a workspace's MCP server may be waiting for it.
 * `referrers` gives the texts that can refer to a variable, and is called only if there is a suspect.
 */
export function misspeltNotices(
  path: string,
  values: Readonly<Record<string, string | undefined>>,
  referrers: () => string,
): string[] {
  const aliases = [aliasesFor("OPENAI"), fileOnlyAliasesFor("OPENAI")].flatMap((each) => Object.values(each).flat());
  const known = [...Object.keys(Settings.shape), ...aliases];
  const suspects = Object.keys(values).flatMap((name) => {
    if (!values[name] || known.includes(name) || name === "SESSION_STATE_PATH") return [];
    if (ENVIRONMENT_ONLY.includes(name)) return [{ name, why: "it is read only from the environment." }];
    const meant = meantBy(name, known);
    const isSpareKey = meant?.endsWith("API_KEY") && values[meant];
    return meant && !isSpareKey ? [{ name, why: `there is no such setting. Did you mean ${meant}?` }] : [];
  });
  if (!suspects.length) return [];
  const used = new Set(
    referrers()
      .toUpperCase()
      .match(/(?<=\$\{?|\{ENV:|%)\w+/g),
  );
  return suspects.flatMap(({ name, why }) => (used.has(name) ? [] : [`${name} in ${path} is ignored: ${why}`]));
}
