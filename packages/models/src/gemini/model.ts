import { createDialectModel } from "../exchange/model.ts";
import type { Adapter, ModelProfile } from "../profile.ts";
import { GEMINI_RULES } from "../schemas/rules.ts";
import { connect, type Generate } from "./client.ts";
import { parametersOf } from "./parameters.ts";
import { createReader } from "./reply.ts";
import { createBodyBuilder } from "./request.ts";

export function createGeminiModel(profile: ModelProfile): Adapter {
  const toBody = createBodyBuilder(profile);
  let generate: Generate | undefined;
  return createDialectModel(profile, {
    optional: parametersOf,
    schemaRules: GEMINI_RULES,
    rejectsOpaque: /signature/i,
    post(request, optional, signal) {
      generate ??= connect(profile);
      return generate(toBody(request, optional), signal);
    },
    createReader,
  });
}
