const nameOf = (reference: string): string => reference.slice(reference.lastIndexOf("/") + 1);

/** `[kind=text]` for a member of a union that has such a constant. */
function tagOf({ properties = {} }): string {
  const [name, field] = Object.entries(properties).find(([, each]) => "const" in each) ?? [];
  return name ? `[${name}=${field.const}]` : "";
}

/** One line for each field, type and value of a JSON Schema, so that adding one changes no other line. */
export function schemaFacts(at: string, schema): string[] {
  if (schema.$ref) return [`${at}: ${nameOf(schema.$ref)}`];
  const members = schema.oneOf ?? schema.anyOf;
  if (members) return members.flatMap((member) => schemaFacts(at + tagOf(member), member));
  const values = schema.enum ?? ("const" in schema && [schema.const]);
  if (values) return values.map((value) => `${at}: ${JSON.stringify(value)}`);
  if (schema.items) return schemaFacts(`${at}[]`, schema.items);
  const fields = Object.entries(schema.properties ?? {}).flatMap(([name, field]) =>
    schemaFacts(`${at}.${name}${schema.required?.includes(name) ? "" : "?"}`, field),
  );
  if (fields.length) return fields;
  if (typeof schema.additionalProperties === "object") return schemaFacts(`${at}.*`, schema.additionalProperties);
  return [schema.type ?? "any"].flat().map((type) => `${at}: ${type}`);
}

/** All on one line, because a further required field breaks the callers. */
export function requiredFact(at: string, names: string[] = []): string {
  return `${at} requires ${names.toSorted().join(", ") || "nothing"}`;
}
