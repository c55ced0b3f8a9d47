// GBNF for a call's arguments. The library's own makes every property required, and forbids the tokens that end the
// arguments and the call at once, such as `"}}`, which drives a model to write properties that it did not mean to.
import { ANY_VALUE, type ObjectShape, type Shape } from "./functions.ts";

const END_OF_VALUE = "</parameter>";
/** llama.cpp spells a counted repetition out, and refuses a long one. */
const MAX_COUNTED = 20;

const BASICS = String.raw`space ::= | " " | "\n" [ \t]{0,20}
string ::= "\"" ([^"\\\x00-\x1f] | "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4}))* "\""
integer ::= "-"? ("0" | [1-9] [0-9]{0,15})
number ::= integer ("." [0-9]{1,16})? ([eE] [-+]? [0-9]{1,2})?
boolean ::= "true" | "false"
null ::= "null"
any ::= string | number | boolean | null | "[" space (any ("," space any)* space)? "]" | "{" space (pair ("," space pair)* space)? "}"
pair ::= string ":" space any`;

function literal(text: string): string {
  const escaped = (char: string): string => `\\x${char.charCodeAt(0).toString(16).padStart(2, "0")}`;
  return `"${text.toWellFormed().replace(/["\\\p{Cc}]/gu, escaped)}"`;
}

const choice = (options: readonly string[]): string => `(${options.join(" | ")})`;
const upTo = (count: number): string => (count > MAX_COUNTED ? "*" : `{0,${count}}`);

/** The required properties in their order, and then the others in any. */
function members(
  shape: ObjectShape,
  separator: string,
  member: (name: string | undefined, value: Shape) => string,
): string {
  const { properties, required, additionalProperties: others } = shape;
  const write = (isRequired: boolean): string[] =>
    Object.entries(properties).flatMap(([name, value]) =>
      required.includes(name) === isRequired ? member(name, value) : [],
    );
  const first = write(true).join(` ${separator} `);
  const optional = [...write(false), ...(others ? [member(undefined, others === true ? ANY_VALUE : others)] : [])];
  if (optional.length === 0) return first;
  const more = (count: number): string =>
    count > 0 ? `(${separator} ${choice(optional)})${others ? "*" : upTo(count)}` : "";
  const count = others ? Number.POSITIVE_INFINITY : optional.length;
  return first ? `${first} ${more(count)}` : `(${choice(optional)} ${more(count - 1)})?`;
}

class Rules {
  readonly #names = new Map<string, string>();

  /** The name of the rule for a JSON value of this shape. */
  json(shape: Shape): string {
    if (shape === ANY_VALUE) return "any";
    if ("enum" in shape) return this.#add(choice(shape.enum.map((value) => literal(JSON.stringify(value)))));
    if ("oneOf" in shape) return this.#add(choice(shape.oneOf.map((each) => this.json(each))));
    if (shape.type === "array") {
      const item = this.json(shape.items ?? ANY_VALUE);
      return this.#add(`"[" space (${item} ("," space ${item})* space)${shape.minItems ? "" : "?"} "]"`);
    }
    if (shape.type !== "object") return shape.type;
    const inside = members(shape, '"," space', (name, value) => {
      return `${name === undefined ? "string" : literal(JSON.stringify(name))} ":" space ${this.json(value)}`;
    });
    return this.#add(`"{" space ${inside} space "}"`);
  }

  /** Anything may follow, so that no token is ruled out for reaching past the end. The caller stops there. */
  toGrammar(root: string, ...more: string[]): string {
    const rules = [...this.#names].map(([body, name]) => `${name} ::= ${body}`);
    return [`root ::= ${root} .*`, ...rules, ...more, BASICS, ""].join("\n");
  }

  #add(body: string): string {
    const name = this.#names.get(body) ?? `shape-${this.#names.size}`;
    this.#names.set(body, name);
    return name;
  }
}

/** `{"path": "a"}` */
export function jsonGrammar(shape: ObjectShape): string {
  const rules = new Rules();
  return rules.toGrammar(`space ${rules.json(shape)}`);
}

/** `text-0` is any text up to and including the end of a value. Each further rule has seen one more character of it. */
function textRules(): string[] {
  return [...END_OF_VALUE].map((char, seen) => {
    const next = seen + 1 < END_OF_VALUE.length ? `text-${seen + 1}` : "";
    return seen === 0
      ? 'text-0 ::= [^<] text-0 | "<" text-1'
      : `text-${seen} ::= "${char}" ${next} | "<" text-1 | [^<${char}] text-0`;
  });
}

const takesText = (shape: Shape): boolean =>
  "oneOf" in shape ? shape.oneOf.some(takesText) : "type" in shape && shape.type === "string";

export const bareValue = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

/** `<parameter=path>`, the value on lines of its own, `</parameter>`, and in the end `</function>`. */
export function taggedGrammar(shape: ObjectShape): string {
  const rules = new Rules();
  function bare(value: Shape): string {
    if ("enum" in value) return choice(value.enum.map((each) => literal(bareValue(each))));
    if ("oneOf" in value) return choice(value.oneOf.map(bare));
    // Templates are written in Python's terms, and so are the examples that models learned from.
    return value.type === "boolean" ? '(boolean | "True" | "False")' : rules.json(value);
  }
  const inside = members(shape, "", (name, value) => {
    const rest = takesText(value) ? "text-0" : `${bare(value)} ${literal(`\n${END_OF_VALUE}`)}`;
    return `"<parameter=" ${name === undefined ? "[a-zA-Z0-9_.-]+" : literal(name)} ">\\n" ${rest} "\\n"`;
  });
  return rules.toGrammar(`${inside} "</function>"`, ...textRules());
}
