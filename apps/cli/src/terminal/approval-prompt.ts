import type { Effect, EventOf, MethodParams, WriteEffect } from "@tiller/protocol";
import { paint, paintDiffLine } from "./colour.ts";
import { describeGrant, subjectOf, undoWarnings, WHERE } from "./describe.ts";
import { type Dialog, explain, tell } from "./dialog.ts";
import { revealed, revealedLine } from "./printable.ts";
import { isYes } from "./prompt.ts";
import { counted } from "./report.ts";

type Request = EventOf<"approval.requested">;
type Answer = Omit<MethodParams<"approvals.resolve">, "chatId">;

function diffLines({ diff, diffTruncated }: WriteEffect): string[] {
  const lines = diff
    .replace(/\r?\n$/, "")
    .split(/\r?\n|\r$/)
    .map((line) => paintDiffLine(revealed(line)));
  return diffTruncated ? [...lines, paint("yellow", "The diff is too long to show in full.")] : lines;
}

function titleAndBody(effect: Effect): [title: string, body: string[]] {
  switch (effect.kind) {
    case "command":
      return [`${effect.job ? "Start a job" : "Run"} ${WHERE[effect.access]}`, revealed(effect.command).split("\n")];
    case "write":
      return [`${effect.beforeHash ? "Change" : "Create"} ${effect.path}`, diffLines(effect)];
    case "delete":
      return effect.isFolder
        ? [`Delete the folder ${effect.path}, with ${counted(effect.files, "file")}`, effect.sample.map(revealedLine)]
        : [`Delete ${effect.path}`, []];
    case "external":
      return [`Call ${subjectOf(effect)}`, revealed(effect.arguments).split("\n")];
    default:
      return [
        `${{ read: "Read", move: "Move", stop: "Stop", question: "Ask", search: "Search for", fetch: "Fetch", browse: "In the browser:" }[effect.kind]} ${subjectOf(effect)}`,
        [],
      ];
  }
}

function show(dialog: Dialog, { effects, reasons }: Request, label = ""): void {
  const lines = effects
    .map(titleAndBody)
    .flatMap(([title, body]) => [paint("bold", label + revealedLine(title)), ...body.map((line) => `  ${line}`)]);
  const warnings = undoWarnings(effects).map((text) => paint("yellow", revealedLine(text)));
  tell(dialog, ["", ...lines]);
  explain(dialog, [...warnings, ...reasons.map(({ text }) => paint("dim", revealedLine(text)))]);
}

function denial(typed: string): Pick<Answer, "decision" | "note"> {
  return { decision: "deny", note: /^(no?)?$/i.test(typed) ? undefined : typed };
}

/** Undefined if the user stopped the turn instead. */
export async function askAboutOne(dialog: Dialog, request: Request, signal: AbortSignal): Promise<Answer | undefined> {
  const { approvalId, grants } = request;
  show(dialog, request);
  if (grants.length)
    explain(dialog, [paint("dim", revealedLine(`A rule would allow ${grants.map(describeGrant).join("; ")}.`))]);
  const rules = grants.length ? " for this [c]hat, [a]lways here," : "";
  for (;;) {
    const typed = await dialog.ask(`Allow? [y]es,${rules} [N]o, or what to do instead: `, signal);
    if (typed === undefined) return undefined;
    if (isYes(typed)) return { approvalId, decision: "allow" };
    const scope = /^c(hat)?$/i.test(typed) ? "chat" : /^a(lways)?$/i.test(typed) ? "workspace" : undefined;
    if (!scope) return { approvalId, ...denial(typed) };
    if (grants.length) return { approvalId, decision: "allow", scope };
    tell(dialog, ["No rule can cover this, so it can only be allowed once."]);
  }
}

/** An answer for each, or none if the user wants them one by one. Undefined if they stopped the turn. */
export async function askAboutAll(
  dialog: Dialog,
  requests: Request[],
  signal: AbortSignal,
): Promise<Answer[] | undefined> {
  for (const [index, request] of requests.entries()) show(dialog, request, `${index + 1}. `);
  const typed = await dialog.ask(
    `Allow all ${requests.length}? [y]es, [o]ne by one, [N]o, or what to do instead: `,
    signal,
  );
  if (typed === undefined) return undefined;
  if (/^o(ne)?$/i.test(typed)) return [];
  return requests.map(({ approvalId }) =>
    isYes(typed) ? { approvalId, decision: "allow" } : { approvalId, ...denial(typed) },
  );
}
