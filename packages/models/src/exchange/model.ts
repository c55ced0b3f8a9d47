import type { ModelOutcome, ModelRequest, ModelStream } from "@tiller/agent";
import { profileFailure } from "../failures/failures.ts";
import type { Adapter, ModelProfile } from "../profile.ts";
import { createToolConverter } from "../schemas/tools.ts";
import { adapterOf } from "./adapter.ts";
import type { Dialect } from "./dialect.ts";
import type { Fields } from "./fields.ts";
import { createOpaqueFilter, hasOpaque, withoutOpaque } from "./opaque.ts";
import { sendWithOptionalParameters } from "./optional-parameters.ts";
import { limitedBy } from "./output-limit.ts";
import { readReply } from "./read-reply.ts";

/** The model that speaks a dialect. */
export function createDialectModel<Optional extends Fields>(
  profile: ModelProfile,
  dialect: Dialect<Optional>,
): Adapter {
  const unusable = profileFailure(profile);
  const convertTools = createToolConverter(dialect.schemaRules);
  const opaque = createOpaqueFilter(profile);

  async function attempt(
    request: ModelRequest,
    optional: Partial<Optional>,
    stream: ModelStream,
  ): Promise<ModelOutcome> {
    const response = await dialect.post(request, optional, stream.signal);
    return response instanceof Response ? readReply(profile, dialect, opaque.origin, response, stream) : response;
  }

  async function exchange(request: ModelRequest, stream: ModelStream): Promise<ModelOutcome> {
    const system = request.system.toWellFormed();
    const tools = convertTools(request.tools, stream.onNotice);
    const usable = opaque.usable(request.messages);
    let messages = usable;
    const toolChoice = tools.length > 0 ? request.toolChoice : undefined;
    const limited = limitedBy(profile, request);
    const fixed = { system, tools, toolChoice, maxOutputTokens: limited.maxOutputTokens };
    const wanted = dialect.optional(limited);
    const outcome = await sendWithOptionalParameters(profile, wanted, stream, async (omitted) => {
      const optional: Partial<Optional> = { ...wanted };
      for (const name of omitted) delete optional[name];
      const first = await attempt({ ...fixed, messages }, optional, stream);
      const isAboutOpaque = "complaint" in first && dialect.rejectsOpaque.test(`${first.complaint}`);
      if (!isAboutOpaque || !messages.some(hasOpaque)) return first;
      // They are bound to an account, and with some models to everything that went before them.
      messages = messages.map(withoutOpaque);
      return attempt({ ...fixed, messages }, optional, stream);
    });
    if (outcome.kind === "reply" && messages !== usable) opaque.reject(usable);
    return outcome;
  }

  return adapterOf(profile, (request, stream) => unusable ?? exchange(request, stream));
}
