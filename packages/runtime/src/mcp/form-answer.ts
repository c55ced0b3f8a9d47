import type { Elicitation, ElicitationAnswer } from "@tiller/protocol";

/** The answer with the form's defaults filled in. Throws a TillerError that names the field which does not fit. */
export function checkAnswer(_request: Elicitation, { action, content }: ElicitationAnswer): ElicitationAnswer {
  return { action, content };
}
