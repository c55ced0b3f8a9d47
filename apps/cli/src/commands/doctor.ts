import type { RuntimeInfo, SandboxStatus } from "@tiller/protocol";
import { EXIT, usageError } from "../exit-status.ts";
import { type FlagsOf, parseFlags } from "../flags/parse.ts";
import { withRuntime } from "../host/with-runtime.ts";
import { printable } from "../terminal/printable.ts";
import { jsonOf } from "../terminal/report.ts";

const WITHOUT_SANDBOX: Record<SandboxStatus["setting"], string> = {
  auto: "Until then, each command that is not a plain inspection asks to run with your full access.",
  required: "Until then, commands are refused, because SANDBOX is required.",
  off: "Each command that is not a plain inspection asks to run with your full access.",
};

function sandboxLines({ setting, backend, works, problem, fixes }: SandboxStatus): string[] {
  if (setting === "off") return ["is switched off (SANDBOX=off).", WITHOUT_SANDBOX.off];
  if (works) return [`works (${backend}): a test command ran inside it.`];
  const steps = fixes.flatMap(({ text, command }) => (command ? [text, `    ${command}`] : [text]));
  return [`does not work (${backend}). ${problem ?? ""}`, ...steps, WITHOUT_SANDBOX[setting]];
}

function modelLine({ model }: RuntimeInfo): string {
  if (!model) return 'none. Add one with "tiller models add", or download one with "tiller models pull".';
  if (model.provider === "builtin") return `${model.model}, which Tiller runs itself, as ${model.id}. Not loaded.`;
  const keys = ["no key", "one key"][model.keys.length] ?? `${model.keys.length} keys`;
  const source = model.fromVariable ? `from ${model.fromVariable}` : `saved as ${model.id}`;
  return `${model.model} at ${new URL(model.baseUrl).host}, over ${model.api}, with ${keys}, ${source}. Not contacted.`;
}

function printReport(flags: FlagsOf<"doctor">): Promise<number> {
  const { chat: chatId, json } = flags;
  return withRuntime(flags, async (runtime) => {
    const report = await runtime.call("diagnostics.report", { chatId });
    process.stdout.write(json ? jsonOf<"doctor">(report) : printable(report.text));
    return EXIT.completed;
  });
}

export async function doctor(args: string[]): Promise<number> {
  const flags = parseFlags("doctor", args);
  const { json, chat } = flags;
  if (flags.report) return printReport(flags);
  if (chat !== undefined) throw usageError("--chat goes with --report.");
  return withRuntime(flags, async (runtime) => {
    const [info, sandbox] = await Promise.all([runtime.call("runtime.info", {}), runtime.call("sandbox.check", {})]);
    const rows = Object.entries({
      Tiller: [`${info.version} on ${process.platform} ${process.arch}, Node ${process.versions.node}`],
      Data: [info.dataFolder],
      Settings: info.notices.length ? info.notices : ["are valid."],
      Model: [modelLine(info)],
      Sandbox: sandboxLines(sandbox),
    });
    const report = rows.flatMap(([title, lines]) =>
      lines.map((line, index) => `${(index ? "" : title).padEnd(10)}${line}\n`),
    );
    process.stdout.write(json ? jsonOf<"doctor">({ ...info, sandbox }) : printable(report.join("")));
    return sandbox.works || sandbox.setting === "off" ? EXIT.completed : EXIT.failed;
  });
}
