import type * as z from "zod";
import { appParams } from "./params/app.ts";
import { attachmentParams } from "./params/attachments.ts";
import { briefingParams } from "./params/briefing.ts";
import { browserParams } from "./params/browser.ts";
import { changeParams } from "./params/changes.ts";
import { chatParams } from "./params/chats.ts";
import { downloadParams } from "./params/downloads.ts";
import { extensionParams } from "./params/extensions.ts";
import { inspectorParams } from "./params/inspector.ts";
import { jobParams } from "./params/jobs.ts";
import { libraryParams } from "./params/library.ts";
import { mcpParams } from "./params/mcp.ts";
import { memoryParams } from "./params/memory.ts";
import { pagingParams } from "./params/paging.ts";
import { permissionParams } from "./params/permissions.ts";
import { preferenceParams } from "./params/preferences.ts";
import { profileParams } from "./params/profiles.ts";
import { turnParams } from "./params/turns.ts";
import { verificationParams } from "./params/verification.ts";
import type { MethodResults } from "./results/index.ts";

/** Building a hundred schemas would slow every start, so each is built when it is first read. */
function builtOnUse<Builders extends Record<string, () => z.ZodType>>(
  builders: Builders,
): { readonly [Name in keyof Builders]: ReturnType<Builders[Name]> } {
  const schemas = {};
  for (const [name, build] of Object.entries(builders)) {
    let schema: z.ZodType | undefined;
    Object.defineProperty(schemas, name, { enumerable: true, get: () => (schema ??= build()) });
  }
  return schemas as never;
}

/** The parameters of every RPC method. HTTP bodies are these, less what the URL holds. */
export const methodParams = builtOnUse({
  ...appParams,
  ...attachmentParams,
  ...briefingParams,
  ...browserParams,
  ...changeParams,
  ...chatParams,
  ...downloadParams,
  ...extensionParams,
  ...inspectorParams,
  ...jobParams,
  ...libraryParams,
  ...mcpParams,
  ...memoryParams,
  ...pagingParams,
  ...permissionParams,
  ...preferenceParams,
  ...profileParams,
  ...turnParams,
  ...verificationParams,
});

export type Method = keyof typeof methodParams;
export type MethodParams<Name extends Method> = z.infer<(typeof methodParams)[Name]>;
export type Methods = { [Name in Method]: (params: MethodParams<Name>) => Promise<MethodResults[Name]> };
