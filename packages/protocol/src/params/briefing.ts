import * as z from "zod";

export const briefingParams = {
  "agents.list": () => z.strictObject({}),
  "skills.list": () => z.strictObject({ workspace: z.string().min(1).max(4096).optional() }),
};
