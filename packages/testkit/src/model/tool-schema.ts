import { Ajv2020 } from "ajv/dist/2020.js";

const STRICT = { strictSchema: true, strictRequired: true, validateFormats: false, logger: false } as const;
/** For all servers, as compiling JSON Schema's own schema takes longer than compiling every tool's. */
const DIALECT = new Ajv2020(STRICT);

/** Returns a function that says what is wrong with a tool's JSON Schema, if anything is. */
export function createSchemaCheck(): (schema: Record<string, unknown>) => string | undefined {
  // Every request repeats its tools, and compiling is slow.
  const accepted = new Set<string>();
  let ajv: Ajv2020 | undefined;
  return ({ $schema: _dialect, ...schema }) => {
    const key = JSON.stringify(schema);
    if (accepted.has(key)) return undefined;
    if (schema.type !== "object") return 'the schema must have type "object"';
    ajv ??= new Ajv2020({ ...STRICT, meta: false, validateSchema: false, code: { optimize: false } });
    try {
      DIALECT.validateSchema(schema, true);
      ajv.compile(schema);
    } catch (error) {
      return (error as Error).message;
    }
    accepted.add(key);
    return undefined;
  };
}
