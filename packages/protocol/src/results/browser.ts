import * as z from "zod";
import type { browserParams } from "../params/browser.ts";
import type { Inferred, ResultSchemas } from "./inference.ts";

export const browserResults = {
  "browser.offer": z.object({ isNeeded: z.boolean() }),
  "browser.connect": z.object({}),
} satisfies ResultSchemas<typeof browserParams>;
export type BrowserResults = Inferred<typeof browserResults>;
