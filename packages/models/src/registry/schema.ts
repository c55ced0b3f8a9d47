import { describeIssues, isRecord } from "@tiller/protocol";
import * as z from "zod";

/** An entry says how to ask for reasoning. It cannot replace what is asked. */
const RESERVED = /^(model|messages|input|instructions|tools|stream|store)(\.|$)/;

const Path = z
  .string()
  .regex(/^[\w-]+(\.[\w-]+)*$/, "must be a dotted path, such as reasoning.effort")
  .overwrite((path) => path.replace(/^extra_body\./, ""))
  .refine((path) => !RESERVED.test(path), "is a field that Tiller sets itself");
const Names = z.array(z.string().min(1).toLowerCase());
const Value = z.union([z.string(), z.number(), z.boolean()]);
const Flag = z.union([z.boolean(), z.coerce.string().trim().pipe(z.stringbool())], "expected true or false");
const Count = z.coerce.number("expected a number");

const Reasoning = z.object({
  path: Path,
  allowed_values: z.array(Value).optional(),
  value_map: z.record(z.string(), Value).optional(),
  extra_fields: z.record(Path, z.unknown()).optional(),
  none_value: z.unknown().optional(),
  enabled_value: z.unknown().optional(),
  disabled_value: z.unknown().optional(),
});
export type Reasoning = z.infer<typeof Reasoning>;

const Entry = z
  .object({
    id: z.string().min(1),
    enabled: Flag.default(true),
    priority: Count.default(0),
    match: z
      .array(
        z
          .string()
          .regex(/^([^\s/:]+|\[[\da-f:]+\])$/i, "must be a host name alone")
          .toLowerCase(),
      )
      .min(1),
    match_type: z.enum(["exact", "suffix"]).default("exact"),
    model_match: z.strictObject({ exact: Names, prefix: Names, contains: Names }).partial().optional(),
    supports_reasoning: Flag.default(true),
    validation: z.enum(["strict", "map", "passthrough"]).default("map"),
    reasoning: Reasoning.optional(),
  })
  .refine((entry) => !entry.supports_reasoning || entry.reasoning, {
    path: ["reasoning"],
    message: "is needed unless supports_reasoning is false",
  });
export type Entry = z.infer<typeof Entry>;

const Registry = z.object({
  schema_version: z.literal([1, "1"], "expected 1"),
  data_version: Count.optional(),
  providers: z.array(z.unknown()),
});

/** The registry's entries, or what is wrong with it. */
export function parseRegistry(json: unknown): Entry[] | { problem: string } {
  // Each schema runs a few times, which would not repay compiling it.
  const registry = Registry.safeParse(json, { jitless: true });
  if (registry.error) return { problem: describeIssues(registry.error.issues) };
  const entries = new Map<string, Entry>();
  for (const [index, raw] of registry.data.providers.entries()) {
    const { data, error } = Entry.safeParse(raw, { jitless: true });
    const name = isRecord(raw) && raw.id ? JSON.stringify(raw.id) : index + 1;
    if (error) return { problem: `entry ${name}: ${describeIssues(error.issues)}` };
    if (entries.has(data.id)) return { problem: `entry ${name}: another entry has this id` };
    entries.set(data.id, data);
  }
  return [...entries.values()];
}
