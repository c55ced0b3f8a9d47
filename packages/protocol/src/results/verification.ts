import * as z from "zod";
import { Acceptance } from "../acceptance.ts";
import type { verificationParams } from "../params/verification.ts";
import { Evidence } from "../verification.ts";
import type { ResultSchemas } from "./inference.ts";

export const AcceptanceTest = z
  .object({ path: z.string(), text: z.string(), exists: z.boolean() })
  .describe("`exists`: the workspace has a file at that path, so it cannot be kept there.");
export type AcceptanceTest = z.infer<typeof AcceptanceTest>;

export const verificationResults = {
  "verification.run": Evidence,
  "verification.skip": z.object({ skipped: z.boolean() }),
  "verification.status": z
    .object({ evidence: Evidence.nullable(), stale: z.boolean(), acceptanceStale: z.boolean() })
    .describe("The chat's latest verdict, and whether files have changed since, whoever changed them."),
  "acceptance.run": Acceptance,
  "acceptance.tests": z.object({ tests: z.array(AcceptanceTest) }),
  "acceptance.keep": z.object({ kept: z.array(z.string()) }),
} satisfies ResultSchemas<typeof verificationParams>;
