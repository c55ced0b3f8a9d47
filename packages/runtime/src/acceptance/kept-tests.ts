import type { MethodParams, MethodResults } from "@tiller/protocol";
import type { MethodParts } from "../methods.ts";

export async function listTests(
  _parts: MethodParts,
  _params: MethodParams<"acceptance.tests">,
): Promise<MethodResults["acceptance.tests"]> {
  return { tests: [] };
}

export async function keepTests(
  _parts: MethodParts,
  _params: MethodParams<"acceptance.keep">,
): Promise<MethodResults["acceptance.keep"]> {
  return { kept: [] };
}
