import type { JobResults, Methods } from "@tiller/protocol";
import type { MethodParts } from "../methods.ts";

export function createJobMethods(_parts: MethodParts): Pick<Methods, keyof JobResults> {
  return { "jobs.list": async () => ({}) };
}
