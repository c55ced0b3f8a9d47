import type { MethodParams } from "@tiller/protocol";
import { EXIT, usageError } from "../../exit-status.ts";
import { explain } from "../../terminal/dialog.ts";
import { acceptanceLines, evidenceLines, offerLine } from "../../terminal/evidence-lines.ts";
import { type Context, openedChat, type SlashCommand } from "./command.ts";

const ON_HOST = "--allow host";
const ARGUMENT = { takes: `[${ON_HOST}]`, choices: { [ON_HOST]: "Where no sandbox works, run outside it" } };

function paramsOf(context: Context, typed: string): MethodParams<"verification.run"> {
  if (typed && typed !== ON_HOST) throw usageError(`It takes only ${ON_HOST}.`);
  const host = Boolean(typed) || context.conversation.setup.turnOptions.allow?.includes("host");
  return { chatId: openedChat(context).id, host };
}

export const verify: SlashCommand = {
  ...ARGUMENT,
  about: "Run the project's checks on the latest changes",
  async run(context, typed) {
    const { runtime, console, conversation } = context;
    const params = paramsOf(context, typed);
    const evidence = await conversation.between("Checking", () => runtime.call("verification.run", params));
    explain(console, evidenceLines(evidence, process.stdout), "result");
    console.write("progress", offerLine(evidence), true);
    return evidence.verdict === "failed" ? EXIT.verification : undefined;
  },
};

export const accept: SlashCommand = {
  ...ARGUMENT,
  about: "Have another agent test the latest changes",
  async run(context, typed) {
    const { runtime, console, conversation } = context;
    const params = paramsOf(context, typed);
    const result = await conversation.between("Testing the change", () => runtime.call("acceptance.run", params));
    explain(console, acceptanceLines(result, process.stdout), "result");
    return result.status === "failed" ? EXIT.verification : undefined;
  },
};
