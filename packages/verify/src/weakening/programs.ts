import type { Difference } from "./settings.ts";

const STRICTER_RULE = /^(rules:\{|["']?[\w@/-]+["']?:(["']error["']|2)|[{}[\]()]+)$/;
const LOOSENS =
  /\b(ignores?|globalIgnores|exclude|\w+IgnorePatterns|testNamePattern|passWithNoTests|dangerously\w+)\b|["']off["']/;

/** Its pieces, however it is laid out, less comments on lines of their own. */
function piecesOf(text: string): string[] {
  const code = text
    .replace(/^[ \t]*(\/\/.*|#.*|\/\*[\s\S]*?\*\/)/gm, "")
    .replace(/\s+/g, "")
    .replaceAll("'", '"');
  return code.split(/[,;]|(?<=\{)|(?=\})|(?<=\})/).filter(Boolean);
}

/** Configuration that is a program cannot be read without running it, so only a stricter rule is known to be harmless. */
export function programDifferences(was: string, is: string): Difference[] {
  const raised = (piece: string): string => piece.replace(/:"(off|warn)"$/, ':"error"');
  const left = piecesOf(was);
  const added = piecesOf(is).filter((piece) => {
    const isKept = left[0] !== undefined && (piece === left[0] || piece === raised(left[0]));
    if (isKept) left.shift();
    return !isKept && !STRICTER_RULE.test(piece);
  });
  const loosening = added.find((piece) => LOOSENS.test(piece) && !piecesOf(was).includes(piece));
  if (loosening) return [{ what: `it now has \`${loosening.slice(0, 80)}\``, isCertain: true }];
  return added.length || left.length ? [{ what: "it was changed", isCertain: false }] : [];
}
