import { gaps, loadGrammar, parse, type SyntaxNode } from "./grammar.ts";
import { isPlainText, readWord } from "./posix-words.ts";
import { attempt, type Call, ensure, literal, type Step, sequence, type Word } from "./script.ts";

const grammar = await loadGrammar("bash");

const REDIRECTS = new Set(["file_redirect", "heredoc_redirect", "herestring_redirect"]);
const SIMPLE = new Set([
  "command",
  "declaration_command",
  "unset_command",
  "variable_assignment",
  "variable_assignments",
  "test_command",
]);
const BLOCKS = new Set(["program", "compound_statement", "do_group", "if_statement", "elif_clause", "else_clause"]);
const EXPRESSIONS = new Set(["binary_expression", "unary_expression"]);
/** As a command's name, one of these means that the grammar missed a construct. */
const RESERVED =
  /^(?:[!{}]|\[\[|\]\]|if|then|elif|else|fi|for|select|while|until|do|done|case|esac|in|function|coproc)$/;

/** At an error after a pipeline, the grammar takes memory by the square of its length, and no deadline stops it. */
const MAX_PIPES = 2000;

export function readPosix(source: string): Step {
  ensure(source.split("|").length - 1 <= MAX_PIPES);
  ensure(!/(?![\t\n])\p{Cc}/u.test(source));
  // The grammar drops the dash of `python - <<END`, so it is shown an ordinary word.
  const { root, hasError } = parse(grammar, source, source.replace(/(?<= )-(?= +\d?[<>])/g, "_"));
  const whole = { ...root, start: 0, end: source.length, text: source };
  return sequence([statement(whole), ...(hasError ? [{ kind: "unparsed", text: source } as const] : [])]);
}

/** The children, once it is sure that the shell would part them in the same places. */
function tokens(node: SyntaxNode): SyntaxNode[] {
  for (const [index, gap] of gaps(node).entries()) {
    const [left, right] = [node.children[index - 1], node.children[index]];
    const blank = gap.replaceAll("\\\n", "");
    ensure(/^[ \t\n]*$/.test(blank) && (blank !== "" || gap === ""));
    if (blank !== "" || !left || !right) continue;
    ensure(right.type !== "comment" || left.type === ";");
    ensure(/[;&|(`\n]$/.test(left.text) || /^[;&|()<>`\n]/.test(right.text) || left.type === ")");
  }
  return node.children;
}

/** The statements among `node`'s children from `from` on, each of which must start after a separator. */
function statements(node: SyntaxNode, from = 0): Step[] {
  const before = gaps(node);
  return tokens(node).flatMap((child, index): Step[] => {
    if (index < from || !child.named || child.type === "comment") return [];
    const startsAnew = index === from || !node.children[index - 1]?.named || /(?<!\\)\n/.test(before[index] ?? "");
    ensure(startsAnew);
    // What is left running in the background is no inspection.
    return node.children[index + 1]?.type === "&"
      ? [{ kind: "dynamic", text: "&" }, statement(child)]
      : [statement(child)];
  });
}

/** The grammar hangs a trailing redirection on a whole list or pipeline. It belongs to the last command. */
function statement(node: SyntaxNode, trailing: SyntaxNode[] = []): Step {
  return attempt(node.text, () => {
    if (SIMPLE.has(node.type)) return simple([...wordsOf(node), ...trailing]);
    if (node.type === "redirected_statement") {
      ensure(gaps(node).every(staysOnLine));
      const [body, ...rest] = node.children;
      ensure(body && rest.every((child) => REDIRECTS.has(child.type)));
      return REDIRECTS.has(body.type) ? simple([body, ...rest, ...trailing]) : statement(body, [...rest, ...trailing]);
    }
    if (node.type === "list" || node.type === "pipeline" || node.type === "negated_command") {
      const members = tokens(node).filter((child) => child.named && child.type !== "comment");
      const steps = members.map((member, index) => statement(member, index === members.length - 1 ? trailing : []));
      return node.children.some((child) => child.type === "&&") ? { kind: "and", steps } : sequence(steps);
    }
    return sequence(trailing.length > 0 ? [simple(trailing), compound(node)] : [compound(node)]);
  });
}

function compound(node: SyntaxNode): Step {
  const dynamic: Step = { kind: "dynamic", text: node.children[0]?.text ?? "" };
  if (BLOCKS.has(node.type)) {
    ensure(node.children[0]?.type !== "((");
    return sequence(statements(node));
  }
  const steps: Step[] = [];
  const children = tokens(node);
  switch (node.type) {
    case "subshell":
      ensure(!node.text.startsWith("(("));
      return { kind: "subshell", steps: statements(node) };
    case "while_statement":
      return { kind: "loop", steps: [dynamic, ...statements(node)] };
    case "for_statement": {
      const [, variable, ...rest] = children.filter((child) => child.type !== "comment");
      const body = rest.pop();
      ensure(variable?.type === "variable_name" && body);
      for (const value of rest) if (value.named) word([value], steps);
      steps.push({ kind: "call", words: [], assigns: [variable.text], redirects: [] });
      return sequence([...steps, { kind: "loop", steps: [statement(body)] }]);
    }
    case "case_statement":
      for (const child of children) {
        if (child.type === "case_item") steps.push(compound(child));
        else if (child.named && child.type !== "comment") word([child], steps);
      }
      return sequence([dynamic, ...steps]);
    case "case_item": {
      const close = children.findIndex((child) => child.type === ")");
      for (const pattern of children.slice(0, close)) if (pattern.named) word([pattern], steps);
      return sequence([...steps, ...statements(node, close + 1)]);
    }
    default: {
      const body = children.at(-1);
      ensure(node.type === "function_definition" && body);
      return { kind: "loop", steps: [{ kind: "mutating", text: "function" }, statement(body)] };
    }
  }
}

function staysOnLine(gap: string): boolean {
  return gap === "" || /^[ \t]+$/.test(gap.replaceAll("\\\n", ""));
}

function wordsOf(node: SyntaxNode): SyntaxNode[] {
  if (node.type === "variable_assignment") return [node];
  ensure(gaps(node).every(staysOnLine));
  return node.children.flatMap((child) => (EXPRESSIONS.has(child.type) ? wordsOf(child) : [child]));
}

function word(nodes: SyntaxNode[], steps: Step[]): Word {
  return readWord(nodes, (node) => {
    // The bash of macOS ends a substitution at a `)` in a comment or a here-document.
    const remark = node.text.search(/<<|\s#/);
    if (remark >= 0 && node.text.slice(remark, -1).includes(")")) steps.push({ kind: "mutating", text: "$(…)" });
    const only = node.children.length === 3 ? node.children[1] : undefined;
    steps.push({ kind: "subshell", steps: only?.type === "file_redirect" ? [simple([only])] : statements(node) });
  });
}

/** Nodes that touch are one word to the shell, whatever the grammar made of them. */
function joinTouching(nodes: SyntaxNode[]): SyntaxNode[][] {
  const groups: SyntaxNode[][] = [];
  for (const node of nodes) {
    const group = groups.at(-1);
    const last = group?.at(-1);
    if (group && last?.end === node.start && !REDIRECTS.has(last.type) && !REDIRECTS.has(node.type)) group.push(node);
    else groups.push([node]);
  }
  return groups;
}

interface Draft {
  readonly call: Call;
  /** Substitutions, which run first. */
  readonly before: Step[];
  /** What follows a here-document's marker on its line. */
  readonly after: Step[];
}

function simple(nodes: SyntaxNode[]): Step {
  const draft: Draft = { call: { kind: "call", words: [], assigns: [], redirects: [] }, before: [], after: [] };
  const { call, before, after } = draft;
  const groups = joinTouching(nodes);
  const isTest = nodes[0]?.type === "[[";
  for (const [index, group] of groups.entries()) {
    const [node] = group;
    ensure(node);
    const text = group.map((member) => member.text).join("");
    const next = groups[index + 1]?.[0];
    const touchesRedirect = next?.start === node.start + text.length;
    if (REDIRECTS.has(node.type)) {
      redirect(node, draft);
    } else if (touchesRedirect && /^(?:\d+|\{.*\})$/.test(text)) {
      // A descriptor that the grammar took for a word. `{name}>file` would also set that variable.
      ensure(text === "0" && next?.text.startsWith("<") && !next.text.startsWith("<&"));
    } else if (isTest && (text === "&&" || text === "||")) {
      // To a plain `sh`, what follows is a command of its own.
      ensure(/^(?:!|-[a-z])$/.test(next?.text ?? ""));
      call.words.push(literal(text));
    } else if (call.words.length === 0 && /^[A-Za-z_]\w*\+?=/.test(text)) {
      word(group, before);
      call.assigns.push(text.replace(/\+?=.*/s, ""));
    } else {
      ensure(call.words.length > 0 || isTest || (!RESERVED.test(text) && !/^\w+\[/.test(text)));
      call.words.push(word(group, before));
    }
  }
  return before.length + after.length === 0 ? call : sequence([...before, call, ...after]);
}

function redirect(node: SyntaxNode, draft: Draft): void {
  const hasDescriptor = node.children[0]?.type === "file_descriptor";
  ensure(!hasDescriptor || /^\d$/.test(node.children[0]?.text ?? ""));
  const [operator, ...rest] = node.children.slice(hasDescriptor ? 1 : 0);
  ensure(operator);
  if (node.type === "heredoc_redirect") {
    heredoc(node, operator, rest, draft);
    return;
  }
  ensure(gaps(node).every(staysOnLine));
  // The grammar takes the arguments after a redirection as more targets.
  const words = joinTouching(rest).map((group) => word(group, draft.before));
  const target = operator.type.endsWith("&-") ? undefined : words.shift();
  // A plain `sh` reads `a &>f b` as two commands.
  ensure(words.length === 0 || !operator.type.startsWith("&"));
  draft.call.words.push(...words);
  if (!target) return;
  // Once standard output is a file that was opened for reading, `>/dev/stdout` empties that file.
  const duplicates = operator.type.endsWith("&") && target.kind === "literal" && /^(?:\d|-)$/.test(target.text);
  ensure(operator.type.startsWith("<") ? !hasDescriptor : !duplicates || target.text !== "0");
  if (operator.type === "<<<") {
    if (target.kind !== "literal") draft.before.push({ kind: "dynamic", text: "<<<" });
  } else if (!duplicates) {
    draft.call.redirects.push({ direction: operator.type.includes(">") ? "out" : "in", target });
  }
}

function heredoc(node: SyntaxNode, operator: SyntaxNode, rest: SyntaxNode[], draft: Draft): void {
  const [marker, ...onLine] = rest.filter((child) => child.type !== "heredoc_body" && child.type !== "heredoc_end");
  const [, quote, delimiter] = /^(['"]?)(\w[\w.-]*)\1$/.exec(marker?.text ?? "") ?? [];
  ensure(marker && delimiter);
  const [head = "", ...lines] = node.text.split("\n");
  const headEnd = (onLine.at(-1) ?? marker).end - node.start;
  ensure(
    headEnd <= head.length &&
      /^[ \t]*$/.test(head.slice(headEnd)) &&
      !head.slice(marker.end - node.start).includes("<<"),
  );
  ensure(
    gaps(node)
      .slice(0, node.children.indexOf(onLine.at(-1) ?? marker) + 1)
      .every(staysOnLine),
  );
  const closes = (line: string): boolean => (operator.type === "<<-" ? line.replace(/^\t+/, "") : line) === delimiter;
  ensure(lines.length > 0 && lines.findIndex(closes) === lines.length - 1);
  ensure(quote !== "" || isPlainText(lines.join("\n")));
  draft.before.push({ kind: "dynamic", text: "<<" });
  for (const child of onLine) {
    if (child.type === "file_redirect") redirect(child, draft);
    else if (child.named) draft.after.push(statement(child));
    else ensure(child.type === "&&" || child.type === "||");
  }
}
