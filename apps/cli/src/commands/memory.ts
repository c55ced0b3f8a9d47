import type { Lesson } from "@tiller/protocol";
import { EXIT, usageError } from "../exit-status.ts";
import { parseCommand, parseFlags } from "../flags/parse.ts";
import { withRuntime } from "../host/with-runtime.ts";
import { print } from "../terminal/report.ts";

function linesOf({ id, text, evidence, contradicts, edited, workspace }: Lesson, withWorkspace: boolean): string[] {
  const details = [
    ...(withWorkspace ? [`In ${workspace}`] : []),
    ...(edited ? ["Edited by hand"] : []),
    ...(contradicts.length ? [`Contradicts ${contradicts.join(", ")}: edit or delete one`] : []),
    ...evidence.map(({ at, summary }) => `Accepted ${at.slice(0, 10)}: ${summary}`),
  ];
  return [`${id}  ${text}`, ...details.map((detail) => `    ${detail}`)];
}

const waiting = (count: number): string =>
  `${count} accepted ${count === 1 ? "turn waits" : "turns wait"} to be learned from.`;

export function list(args: string[]): Promise<number> {
  const { flags, operands: words } = parseCommand("memory list", args);
  const { all = false, workspace = "." } = flags;
  if (all && flags.workspace !== undefined) throw usageError("Give --workspace or --all, not both.");
  return withRuntime(flags, async (runtime) => {
    const found = await runtime.call("memory.list", {
      workspace: all ? undefined : workspace,
      query: words.join(" "),
    });
    const none = words.length ? "No lesson matches." : "No lessons yet. They come from turns that pass acceptance.";
    return print<"memory list">(found, flags.json, [
      ...(found.lessons.length ? found.lessons.flatMap((lesson) => linesOf(lesson, all)) : [none]),
      ...(found.pending ? [`${waiting(found.pending)} "tiller memory learn" does it now.`] : []),
    ]);
  });
}

export function edit(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("memory edit", args);
  const [lessonId, ...words] = operands;
  if (!lessonId || !words.length) throw usageError("Give the lesson's id and its new text: tiller memory edit ID TEXT");
  return withRuntime(flags, async (runtime) => {
    const lesson = await runtime.call("memory.edit", { lessonId, text: words.join(" ") });
    return print<"memory edit">(lesson, flags.json, linesOf(lesson, false));
  });
}

export function remove(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("memory delete", args);
  const [lessonId] = operands;
  if (!lessonId || operands.length > 1) throw usageError("Give one lesson's id: tiller memory delete ID");
  return withRuntime(flags, async (runtime) =>
    print<"memory delete">(await runtime.call("memory.delete", { lessonId }), flags.json, [`Deleted ${lessonId}.`]),
  );
}

export function learn(args: string[]): Promise<number> {
  const flags = parseFlags("memory learn", args);
  return withRuntime(flags, async (runtime) => {
    const result = await runtime.call("memory.learn", {});
    const { pending, problem } = result;
    print<"memory learn">(result, flags.json, [
      ...(problem ? [problem] : []),
      pending ? waiting(pending) : "Nothing is left to learn from.",
    ]);
    return problem ? EXIT.failed : EXIT.completed;
  });
}
