import { createDialectModel } from "../exchange/model.ts";
import { connect, type Post } from "../openai-client.ts";
import type { Adapter, ModelProfile } from "../profile.ts";
import { loweredReasoning, reasoningParameters } from "../registry/reasoning.ts";
import { OPENAI_RULES } from "../schemas/rules.ts";
import { parametersOf } from "./parameters.ts";
import { createReader } from "./reply.ts";
import { createBodyBuilder } from "./request.ts";

export function createResponsesModel(profile: ModelProfile): Adapter {
  const reasoning = reasoningParameters(profile);
  if (reasoning.kind === "failure") return { name: profile.model, send: async () => reasoning };
  const toBody = createBodyBuilder(profile);
  let post: Post | undefined;
  return createDialectModel(profile, {
    optional: (limited) =>
      parametersOf(
        limited,
        (limited.effort === profile.effort ? reasoning : loweredReasoning(limited, reasoning)).value,
      ),
    schemaRules: OPENAI_RULES,
    rejectsOpaque: /encrypted|\brs_\w|\breasoning\W{1,3}item|type\W{1,3}reasoning/i,
    post(request, optional, signal) {
      post ??= connect(profile);
      return post("/responses", Buffer.from(JSON.stringify(toBody(request, optional))), signal);
    },
    createReader,
  });
}
