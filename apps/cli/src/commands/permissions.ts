import type { Rule } from "@tiller/protocol";
import { usageError } from "../exit-status.ts";
import { parseFlags } from "../flags/parse.ts";
import { withRuntime } from "../host/with-runtime.ts";
import { describeGrant } from "../terminal/describe.ts";
import { print } from "../terminal/report.ts";

function ruleLine({ id, decision, grant, workspace, chatId }: Rule): string {
  const what =
    decision === "deny" && grant.tool === "shell"
      ? `commands with the words ${grant.prefix.join(" ")}`
      : describeGrant(grant);
  return `${id}  ${decision.padEnd(5)}  ${what}  (${chatId ? "one chat in" : "always in"} ${workspace})`;
}

export async function rules(args: string[]): Promise<number> {
  const flags = parseFlags("rules", args);
  const { deny: command, remove: ruleId, workspace = ".", json } = flags;
  if (flags.workspace !== undefined && command === undefined) throw usageError("--workspace goes with --deny.");
  return withRuntime(flags, async (runtime) => {
    if (ruleId !== undefined) await runtime.call("rules.remove", { ruleId });
    if (command !== undefined) await runtime.call("rules.deny", { workspace, command });
    const saved = await runtime.call("permissions.list", {});
    const trusted = saved.workspaces.flatMap(({ path, trusted }) => (trusted ? [`Trusted: ${path}`] : []));
    const lines = [...(saved.rules.length ? saved.rules.map(ruleLine) : ["There are no saved rules."]), ...trusted];
    return print<"rules">(saved, json, lines);
  });
}

export async function trust(args: string[]): Promise<number> {
  const flags = parseFlags("trust", args);
  return withRuntime(flags, async (runtime) => {
    const saved = await runtime.call("workspaces.trust", { workspace: flags.workspace, trusted: !flags.revoke });
    const standing = saved.trusted ? "trusted: git may inspect it outside the sandbox unasked" : "not trusted";
    return print<"trust">(saved, flags.json, [`${saved.path} is ${standing}.`]);
  });
}
