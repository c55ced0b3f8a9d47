import * as z from "zod";
import { chat } from "./fields.ts";

const count = z.int().min(0);

export const jobParams = {
  "jobs.list": () => z.strictObject(chat),
  "jobs.output": () => z.strictObject({ ...chat, jobId: count, from: count.optional() }),
  "jobs.stop": () => z.strictObject({ ...chat, jobId: count }),
  "terminals.prepare": () =>
    z
      .strictObject({ workspace: z.string().optional() })
      .describe("Only the gateway calls it: the runtime knows the login environment, and which variables are secret."),
};
