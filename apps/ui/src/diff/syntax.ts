import dockerfile from "highlight.js/lib/languages/dockerfile";
import dos from "highlight.js/lib/languages/dos";
import nginx from "highlight.js/lib/languages/nginx";
import powershell from "highlight.js/lib/languages/powershell";
import { common, createLowlight } from "lowlight";

/** For each line, its coloured stretches as `start,length,kind`, with spaces between: strings cross threads quickly. */
export type Syntax = readonly string[];

type Node = ReturnType<ReturnType<typeof createLowlight>["highlight"]>["children"][number];

const lowlight = createLowlight({ ...common, dockerfile, dos, nginx, powershell });

const LANGUAGES = new Map([
  ["vue", "xml"],
  ["svelte", "xml"],
  ["htm", "xml"],
  ["pyi", "python"],
  ["psm1", "powershell"],
  // To highlight.js, `shell` is a session with prompts. Models mean a script.
  ["shell", "bash"],
]);

/** Colours a whole file, since a comment or a string can begin far above the lines on show. A language's name serves as a path. */
export function syntaxOf(path: string, text: string): Syntax {
  const ending = path.split(/[./]/).at(-1)?.toLowerCase() ?? "";
  const language = LANGUAGES.get(ending) ?? ending;
  if (!lowlight.registered(language)) return [];

  const lines: string[] = [];
  let stretches: string[] = [];
  let column = 0;
  function visit(node: Node, kind: string | undefined): void {
    if (node.type === "element") {
      const own = /hljs-([\w-]+)/.exec(String(node.properties.className))?.[1];
      for (const child of node.children) visit(child, own ?? kind);
    } else if (node.type === "text") {
      for (const [index, piece] of node.value.split("\n").entries()) {
        if (index > 0) {
          lines.push(stretches.join(" "));
          [stretches, column] = [[], 0];
        }
        if (kind && piece) stretches.push(`${column},${piece.length},${kind}`);
        column += piece.length;
      }
    }
  }
  for (const node of lowlight.highlight(language, text.replaceAll("\r\n", "\n")).children) visit(node, undefined);
  return [...lines, stretches.join(" ")];
}
