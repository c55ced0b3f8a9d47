import type { Acceptance, Evidence } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { withChat } from "../chats/with-chat.ts";
import { EXIT, usageError } from "../exit-status.ts";
import { modelSettings } from "../flags/model.ts";
import { parseFlags } from "../flags/parse.ts";
import { choice } from "../flags/values.ts";
import type { Printed } from "../surface/printed.ts";
import { asTyped, handleOf, sameModelFlags } from "../terminal/command-line.ts";
import { acceptanceLines, evidenceLines, offerLine } from "../terminal/evidence-lines.ts";
import { printable, revealed } from "../terminal/printable.ts";
import { jsonOf } from "../terminal/report.ts";
import { betweenTurns } from "../turns/between-turns.ts";

function exitStatus(outcome: Evidence["verdict"] | Acceptance["status"]): number {
  if (outcome === "failed") return EXIT.verification;
  return outcome === "passed" || outcome === "not_applicable" ? EXIT.completed : EXIT.failed;
}

/** The lines are coloured, and safe for a terminal already. */
function show<Name extends "verify" | "accept">(
  json: boolean | undefined,
  result: Printed[Name],
  lines: readonly string[],
): void {
  process.stdout.write(json ? jsonOf<Name>(result) : `${lines.join("\n")}\n`);
}

function allowsHost({ allow }: { allow?: string | undefined }): boolean {
  return allow !== undefined && choice("--allow", allow, ["host"]) === "host";
}

export async function verify(args: string[]): Promise<number> {
  const flags = parseFlags("verify", args);
  const host = allowsHost(flags);
  return withChat(flags, async (runtime, chat) => {
    const shown = flags.json ? [] : (["verification.progress"] as const);
    const evidence = await betweenTurns(runtime, shown, () =>
      runtime.call("verification.run", { chatId: chat.id, host }),
    );
    if (!evidence) return EXIT.cancelled;
    show<"verify">(flags.json, evidence, evidenceLines(evidence, process.stdout));
    process.stderr.write(offerLine(evidence, asTyped({ chat: handleOf(chat), ...sameModelFlags(flags) })));
    return exitStatus(evidence.verdict);
  });
}

async function showTests(runtime: Runtime, chatId: string, json: boolean | undefined): Promise<number> {
  const result = await runtime.call("acceptance.tests", { chatId });
  const lines = result.tests.map(({ path, text }) => `==> ${revealed(path)}\n${printable(text)}`);
  show<"accept">(json, result, lines.length ? lines : ["No acceptance has written tests in this chat."]);
  return EXIT.completed;
}

async function keepTests(runtime: Runtime, chatId: string, json: boolean | undefined): Promise<number> {
  const result = await runtime.call("acceptance.keep", { chatId });
  const lines = result.kept.map((path) => `Kept ${revealed(path)}`);
  show<"accept">(json, result, lines.length ? lines : ["There were no tests to keep."]);
  return EXIT.completed;
}

export async function accept(args: string[]): Promise<number> {
  const flags = parseFlags("accept", args);
  if (flags.keep && flags.tests) throw usageError("Give --tests or --keep, not both.");
  return withChat({ ...flags, settings: modelSettings(flags) }, async (runtime, { id: chatId }) => {
    if (flags.keep) return keepTests(runtime, chatId, flags.json);
    if (flags.tests) return showTests(runtime, chatId, flags.json);
    const shown = flags.json ? [] : (["acceptance.started", "subagent.stepped"] as const);
    const report = await betweenTurns(runtime, shown, () =>
      runtime.call("acceptance.run", { chatId, host: allowsHost(flags) }),
    );
    if (!report) return EXIT.cancelled;
    show<"accept">(flags.json, report, acceptanceLines(report, process.stdout));
    return exitStatus(report.status);
  });
}
