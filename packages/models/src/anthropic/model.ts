import { createDialectModel } from "../exchange/model.ts";
import type { Adapter, ModelProfile } from "../profile.ts";
import { ANTHROPIC_RULES } from "../schemas/rules.ts";
import { connect, type PostMessages } from "./client.ts";
import { parametersOf } from "./parameters.ts";
import { createReader } from "./reply.ts";
import { createBodyBuilder } from "./request.ts";

export function createAnthropicModel(profile: ModelProfile): Adapter {
  const toBody = createBodyBuilder(profile);
  let post: PostMessages | undefined;
  return createDialectModel(profile, {
    optional: parametersOf,
    schemaRules: ANTHROPIC_RULES,
    rejectsOpaque: /signature|thinking\W{1,3}block/i,
    post(request, optional, signal) {
      post ??= connect(profile);
      return post(toBody(request, optional), signal);
    },
    createReader,
  });
}
