import type { Call } from "@tiller/client";
import { canBeTyped, TERMINAL_OFFER } from "@tiller/protocol";

/** The call's own command, if the model was told that the user is offered it. */
export function offeredCommand({ effects, output, state }: Call): string | undefined {
  const command = effects.find((effect) => effect.kind === "command")?.command.trim();
  return command && state !== "running" && output.includes(TERMINAL_OFFER) && canBeTyped(command) ? command : undefined;
}
