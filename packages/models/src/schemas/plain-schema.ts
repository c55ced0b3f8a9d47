import { isRecord } from "@tiller/protocol";
import { type Fields, fields, list } from "../exchange/fields.ts";

/** References can multiply a schema beyond any size. */
const MAX_NODES = 5000;
const MAX_DEPTH = 40;

const DROPPED = ["$schema", "$id", "$anchor", "$comment", "$defs", "definitions", "nullable", "additionalItems"];
const ONE_SCHEMA = ["items", "additionalProperties", "propertyNames", "contains", "not", "if", "then", "else"];
const SCHEMA_LISTS = ["anyOf", "oneOf", "allOf", "prefixItems"];
const NAMED_SCHEMAS = ["properties", "patternProperties", "dependentSchemas"];

const requiredOf = ({ required }: Fields): unknown[] => (Array.isArray(required) ? required : []);

function resolve(root: Fields, reference: string): Fields {
  const [base, ...steps] = decodeURIComponent(reference).split("/");
  const target = steps
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"))
    .reduce<unknown>((node, step) => (Array.isArray(node) ? node[Number(step)] : fields(node)[step]), root);
  if (base === "#" && (isRecord(target) || target === true)) return fields(target);
  throw new Error(`its schema refers to ${reference.slice(0, 100)}, which it does not hold`);
}

/** Both schemas at once. Where they differ, the second wins. */
function merge(first: Fields, second: Fields): Fields {
  const merged = { ...first, ...second };
  if (first.properties && second.properties) {
    merged.properties = { ...fields(first.properties), ...fields(second.properties) };
  }
  if (first.required && second.required) merged.required = [...new Set([...requiredOf(first), ...requiredOf(second)])];
  return merged;
}

/** Puts the forms of older drafts into those of 2020-12. */
function modernise(schema: Fields): Fields {
  const node = { ...schema };
  if (Array.isArray(node.items)) Object.assign(node, { prefixItems: node.items, items: {} });
  if ([node.type].flat().includes("array")) node.items ??= {};
  for (const keyword of ["required", "exclusiveMinimum", "exclusiveMaximum"]) {
    if (typeof node[keyword] === "boolean") delete node[keyword];
  }
  for (const keyword of DROPPED) delete node[keyword];
  return node;
}

/** No provider takes a union at the top, so its members' properties are offered side by side. */
function flattenTop({ anyOf, oneOf, ...top }: Fields): Fields {
  const members = [...list(anyOf), ...list(oneOf)].map(flattenTop);
  const properties = new Map<string, unknown>();
  for (const [name, schema] of members.flatMap((member) => Object.entries(fields(member.properties)))) {
    const known = properties.get(name) ?? schema;
    const isSame = JSON.stringify(known) === JSON.stringify(schema);
    properties.set(name, isSame ? schema : { anyOf: [known, schema] });
  }
  const required = requiredOf(members[0] ?? {}).filter((name) =>
    members.every((member) => requiredOf(member).includes(name)),
  );
  return merge(
    { type: "object", properties: Object.fromEntries(properties), ...(required.length > 0 && { required }) },
    top,
  );
}

/**
 * A tool's schema with no reference, no `allOf`, and `items` on every array. It never allows less than the original,
 * since the tool checks its own input. Throws, with the reason, if there is no such schema.
 */
export function toPlainSchema(root: Fields): Fields {
  let nodes = 0;

  function convert(schema: Fields, ancestors: readonly Fields[]): Fields {
    if (++nodes > MAX_NODES || ancestors.length > MAX_DEPTH) throw new Error("its schema is too large");
    const path = [...ancestors, schema];
    const inner = (child: unknown): Fields => convert(fields(child), path);
    const { $ref, ...node } = modernise(schema);
    for (const [keyword, value] of Object.entries(node)) {
      if (ONE_SCHEMA.includes(keyword) && isRecord(value)) node[keyword] = inner(value);
      if (SCHEMA_LISTS.includes(keyword) && Array.isArray(value)) node[keyword] = value.map(inner);
      if (NAMED_SCHEMAS.includes(keyword)) {
        node[keyword] = Object.fromEntries(Object.entries(fields(value)).map(([name, child]) => [name, inner(child)]));
      }
    }
    const { allOf, ...own } = node;
    const bases = list(allOf);
    if (typeof $ref === "string") {
      const target = resolve(root, $ref);
      // A schema that holds itself is cut off where it would repeat.
      const cutOff = target.type ? modernise({ type: target.type }) : {};
      bases.unshift(path.includes(target) ? cutOff : inner(target));
    }
    return [...bases, own].reduce(merge);
  }

  const plain = flattenTop(convert(root, []));
  if (plain.type !== "object") throw new Error("its input is not an object");
  return plain;
}
