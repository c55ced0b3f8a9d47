import * as z from "zod";

/** With it, the workspace's extensions come after the user's own. */
const inWorkspace = z.strictObject({ workspace: z.string().min(1).max(4096).optional() });

export const extensionParams = {
  "extensions.list": () => inWorkspace.describe("Loads those that are trusted."),
  "extensions.reload": () => inWorkspace.describe("Starts them again, as after a change to a file that one imports."),
};
