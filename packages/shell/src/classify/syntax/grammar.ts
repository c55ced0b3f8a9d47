import { setFlagsFromString } from "node:v8";
import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import { ensure } from "./script.ts";
import { findWasm } from "./wasm-files.ts";

const MAX_DEPTH = 400;
const MAX_NODES = 50_000;
/** Of CPU time, so that a busy machine judges alike. The longest sound command takes a tenth, but junk takes quadratic time. */
const MAX_PARSE_MS = 1000;

/** A plain copy of a tree-sitter node, so that nothing has to be freed later. */
export interface SyntaxNode {
  readonly type: string;
  readonly named: boolean;
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly children: SyntaxNode[];
}

export interface SyntaxTree {
  readonly root: SyntaxNode;
  readonly hasError: boolean;
}

// Each grammar's lexer is one huge function. Optimising it takes V8 from 0.5 to 2 GB, and parses no faster.
setFlagsFromString("--no-wasm-tier-up");
setFlagsFromString("--no-wasm-dynamic-tiering");
await Parser.init({ locateFile: () => findWasm("runtime") });

export function loadGrammar(name: "bash" | "powershell"): Promise<Language> {
  return Language.load(findWasm(name));
}

function copy(cursor: TreeCursor, source: string, depth: number): SyntaxNode {
  ensure(depth < MAX_DEPTH);
  const { nodeType: type, nodeIsNamed: named, startIndex: start, endIndex: end } = cursor;
  const children: SyntaxNode[] = [];
  if (cursor.gotoFirstChild()) {
    do children.push(copy(cursor, source, depth + 1));
    while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  return { type, named, start, end, text: source.slice(start, end), children };
}

function cpuMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/** `shown` is what the grammar sees, if that differs from `source`. It has the same length. */
export function parse(language: Language, source: string, shown: string = source): SyntaxTree {
  const parser = new Parser().setLanguage(language);
  const deadline = cpuMs() + MAX_PARSE_MS;
  const tree = parser.parse(shown, null, { progressCallback: () => cpuMs() > deadline });
  const cursor = tree?.walk();
  try {
    ensure(tree && cursor && tree.rootNode.descendantCount <= MAX_NODES);
    return { root: copy(cursor, source, 0), hasError: tree.rootNode.hasError };
  } finally {
    cursor?.delete();
    tree?.delete();
    parser.delete();
  }
}

/** The outermost nodes of these types, at or below `node`. */
export function outermost(node: SyntaxNode, types: readonly string[]): SyntaxNode[] {
  return types.includes(node.type) ? [node] : node.children.flatMap((child) => outermost(child, types));
}

/** The text before each child and after the last, which the grammar skipped. */
export function gaps(node: SyntaxNode): string[] {
  const ends = [node.start, ...node.children.map((child) => child.end)];
  return ends.map((end, index) =>
    node.text.slice(end - node.start, (node.children[index]?.start ?? node.end) - node.start),
  );
}
