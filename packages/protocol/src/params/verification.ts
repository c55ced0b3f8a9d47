import * as z from "zod";
import { changedPaths, chat, id, turnScope } from "./fields.ts";

export const verificationParams = {
  "verification.run": () =>
    z
      .strictObject({ ...chat, host: z.boolean().optional() })
      .describe(
        "Between turns, on the latest turn that changed files, however long it takes. `host` approves running outside the sandbox.",
      ),
  "verification.skip": () =>
    z.strictObject(chat).describe("Stops the checks or the acceptance that are running. The turn goes on."),
  "verification.status": () => z.strictObject(chat),
  "acceptance.run": () =>
    z
      .strictObject({ ...chat, host: z.boolean().optional() })
      .describe("Between turns, on the latest turn that changed files."),
  "acceptance.tests": () =>
    z.strictObject({ ...chat, turnId: id.optional() }).describe("Of that turn's latest acceptance, or of the chat's."),
  "acceptance.keep": () =>
    z
      .strictObject({ ...turnScope, paths: changedPaths })
      .describe("Copies them into the workspace, where undo covers them. Left out: all."),
};
