import type { InspectorResults, Methods } from "@tiller/protocol";
import type { MethodParts } from "../methods.ts";

export function createInspectorMethods(_parts: MethodParts): Pick<Methods, keyof InspectorResults> {
  return { "steps.inspect": async () => ({}) };
}
