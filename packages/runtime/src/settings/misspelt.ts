import { slipsBetween } from "@tiller/diagnostics";
import { aliasesFor, fileOnlyAliasesFor, Settings } from "./schema.ts";

const ENVIRONMENT_ONLY = ["TILLER_HOME", "TILLER_PASSPHRASE", "TILLER_TOKEN"];
/** Words that people add to a name or leave out, as in `SANDBOX_MODE` or `ENABLE_SHELL`. */
const FILLERS = /(?<![^_.])(?:TILLER|(?:EN|DIS)ABLED?|USE|MODE|TOOLS?)(?![^_.])|[_.]/g;

/** Most pairs are ruled out without the distance, which is slow in code that has not warmed up. */
function slipsUpTo(most: number, from: string, to: string): number {
  if (Math.abs(from.length - to.length) > most) return Number.POSITIVE_INFINITY;
  for (let at = 0, strays = 0; at < from.length; at++) {
    const isNear = to.slice(Math.max(0, at - most), at + most + 1).includes(from.charAt(at));
    if (!isNear && ++strays > most) return Number.POSITIVE_INFINITY;
  }
  return slipsBetween(from, to);
}

/** Strict enough that `GH_TOKEN` is not taken for `HF_TOKEN`, nor one provider's key for another's. */
function meantBy(name: string, known: readonly string[]): string | undefined {
  const core = name.replace(FILLERS, "");
  let most = Math.min(3, Math.floor(core.length / 5) || 1);
  let meant: string | undefined;
  for (const other of known) {
    const slips = Math.min(slipsUpTo(most, core, other.replace(FILLERS, "")), slipsUpTo(most, name, other));
    if (slips <= most) [meant, most] = [other, slips - 1];
  }
  return meant;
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
