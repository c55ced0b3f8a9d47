import type * as z from "zod";

/** A schema for the result of each of these methods. */
export type ResultSchemas<Params> = Record<keyof Params, z.ZodType>;

export type Inferred<Schemas> = { [Name in keyof Schemas]: z.infer<Schemas[Name]> };
