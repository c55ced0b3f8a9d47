import { parseFlags } from "../flags/parse.ts";
import { withRuntime } from "../host/with-runtime.ts";
import { print } from "../terminal/report.ts";

function entry(
  title: string,
  details: string[],
  { usable, problems }: { usable: boolean; problems: string[] },
): string[] {
  const flaws = problems.map((problem) => `${usable ? "Note" : "Not used"}: ${problem}`);
  return [title, ...[...details, ...flaws].filter(Boolean).map((detail) => `    ${detail}`)];
}

export function agents(args: string[]): Promise<number> {
  const flags = parseFlags("agents", args);
  return withRuntime(flags, async (runtime) => {
    const found = await runtime.call("agents.list", {});
    return print<"agents">(found, flags.json, [
      ...found.agents.flatMap((agent) => {
        const { name, description, tools, source, path, usable } = agent;
        const details = [
          description,
          usable ? `Tools: ${tools.join(", ") || "none"}` : "",
          source === "user" ? path : "",
        ];
        return entry(name === found.defaultAgent ? `${name} (default)` : name, details, agent);
      }),
      "",
      `Add your own as NAME.md in ${found.folder}`,
    ]);
  });
}

export function skills(args: string[]): Promise<number> {
  const flags = parseFlags("skills", args);
  return withRuntime(flags, async (runtime) => {
    const workspace = flags.workspace ?? (await runtime.call("runtime.info", {})).defaultWorkspace ?? ".";
    const found = await runtime.call("skills.list", { workspace });
    return print<"skills">(found, flags.json, [
      ...(found.skills.length ? [] : ["No skills yet."]),
      ...found.skills.flatMap((skill) =>
        entry(`${skill.name} (${skill.source})`, [skill.description, skill.path], skill),
      ),
      ...found.instructions.flatMap((file) => entry(`Instructions: ${file.path}`, [], file)),
      "",
      `Add a skill as NAME/SKILL.md in ${found.folders.workspace}, or for every workspace in ${found.folders.global}`,
    ]);
  });
}
