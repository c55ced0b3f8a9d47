import { dirname, join } from "node:path";
import type { ChatState, Services, Toolbox, ToolResult } from "@tiller/agent";
import type { Effect, EventOf, LogEventBody } from "@tiller/protocol";
import type { Tool } from "@tiller/tools";
import { type Boundary, isInside, isInUntrackedFolder } from "@tiller/workspace";
import type { ToolSource } from "../toolbox/tool-source.ts";
import type { TurnScope } from "../turn-scope.ts";
import { existingFolder } from "../workspaces/existing-folder.ts";
import { requireAgent } from "./agent-profiles.ts";
import { findInstructions, type InstructionFile, instructionsIn } from "./instruction-files.ts";
import { goneSection, hasChanged, knownTopics, notesFor } from "./notes.ts";
import {
  INSTRUCTIONS_TOPIC,
  instructionSections,
  preloadedSection,
  type Section,
  SKILLS_TOPIC,
  skillListSection,
} from "./sections.ts";
import { findSkills, requireSkill, type Skill, skillNamed } from "./skills.ts";
import { allows, groupOf, hasTool, type ToolGroup } from "./tool-choice.ts";
import { useSkill } from "./use-skill.ts";

type Permissions = ReturnType<Services["permissions"]>;

/** What the files say now. */
interface Findings {
  readonly sections: Section[];
  readonly problems: string[];
  readonly skillFolders: string[];
}

const noticesOf = (texts: readonly string[]): LogEventBody[] => texts.map((text) => ({ type: "notice", text }));
const readsWorkspace = (tools: readonly string[]): boolean => allows(tools, "files") || allows(tools, "shell");

function problemsOf(files: readonly (Skill | InstructionFile)[], sections: readonly Section[]): string[] {
  const broken = files.filter((file) => !file.usable && !("isReplaced" in file));
  return [
    ...broken.map(({ path, problems }) => `${path} is skipped. ${problems.join(" ")}`),
    ...sections.flatMap(({ warning }) => warning ?? []),
  ];
}

/** What one chat's agent is told, and may use, for one turn. Its own tool is `use_skill`. */
export class Briefing implements ToolSource {
  readonly #scope: TurnScope;
  readonly #state: ChatState;
  #useSkill: Tool | undefined;
  /** The folders that have been searched for an AGENTS.md since the summary `#preface`. */
  readonly #visited = new Set<string>();
  #preface: ChatState["history"]["preface"];

  constructor(scope: TurnScope) {
    this.#scope = scope;
    this.#state = scope.chat.state;
  }

  systemPrompt(): string {
    return this.#state.briefing?.text ?? "";
  }

  /** Without `tool`: whether any tool of the group is allowed. Until the chat's first `prepare`, none is. */
  allows(group: ToolGroup, tool?: string): boolean {
    return allows(this.#state.briefing?.tools ?? [], group, tool);
  }

  tools(): Tool[] {
    if (!knownTopics(this.#state).includes(SKILLS_TOPIC)) return [];
    this.#useSkill ??= useSkill(
      async () => (await findSkills(this.#scope.parts, this.#boundary.root)).filter((skill) => this.#isOffered(skill)),
      ({ folder }) => this.#commit([], { problems: [], skillFolders: [folder] }),
    );
    return [this.#useSkill];
  }

  /** Rejects if a new chat's profile, or a skill that it was to begin with, is gone or broken. */
  async prepare(signal: AbortSignal): Promise<void> {
    const { briefing, history, moved } = this.#state;
    this.#preface = history.preface;
    this.#visited.clear();
    try {
      // A first turn that failed may have had only a guess at the window, as the model's server was not running.
      const isTooLarge = briefing?.window && !history.messages.length && (await this.#window(signal)) < briefing.window;
      // The prompt names the workspace, the system and its shell.
      const isCurrent = briefing && !isTooLarge && briefing.seq > (moved?.seq ?? 0);
      await (isCurrent ? this.#update(briefing.tools, signal) : this.#begin(signal));
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** Adds the reading of loaded skills. Secrets in them, and links out of them, still ask. */
  withSkills(permissions: Permissions): Permissions {
    const folders = this.#state.briefing?.skillFolders ?? [];
    const rules = folders.map(
      (path) => ({ decision: "allow", grant: { tool: "files", access: "read", path } }) as const,
    );
    return rules.length ? { ...permissions, rules: [...permissions.rules, ...rules] } : permissions;
  }

  /** Says why a tool outside the profile is refused, and passes on the AGENTS.md of a folder that a call enters. */
  around(inner: Toolbox["prepare"]): Toolbox["prepare"] {
    return async (call, options) => {
      const group = groupOf(call.tool);
      // Before its name could be mended into that of another tool.
      if (group && group !== "outputs" && !this.allows(group, call.tool)) return this.#refusal(call.tool);
      const prepared = await inner(call, options);
      if (!("effects" in prepared)) return prepared;
      return {
        ...prepared,
        run: async (io) => {
          const result = await prepared.run(io);
          // What went wrong here must not cost the call its result, and the next turn meets it again.
          await this.#afterCall(prepared.effects, io.signal).catch((error: unknown) => {
            if (!io.signal.aborted) this.#scope.parts.logger.warn("AGENTS.md was not passed on", { error });
          });
          return result;
        },
      };
    };
  }

  get #boundary(): Boundary {
    return this.#scope.parts.boundaryOf(existingFolder(this.#state.created.workspace));
  }

  #isOffered({ name, usable, isManual }: Skill): boolean {
    const requests = this.#state.turn?.task.requests ?? [];
    return usable && (!isManual || requests.some((request) => request.includes(`skill "${name}"`)));
  }

  #refusal(tool: string): ToolResult {
    const output = `Refused: this chat's agent profile, ${this.#state.briefing?.agent}, does not have ${tool}. Do without it, or tell the user that this needs a new chat with another profile.`;
    return { status: "error", errorKind: "unknown_tool", output };
  }

  async #begin(signal: AbortSignal): Promise<void> {
    const { parts, chat } = this.#scope;
    const { created } = this.#state;
    const { settings, configuration } = parts;
    const profile = await requireAgent(
      configuration.folders,
      this.#state.briefing?.agent ?? created.agent,
      settings.DEFAULT_AGENT,
    );
    const { name: agent, tools, generation, prompt: role } = profile;
    const { sections, skillFolders, window, ...found } = await this.#look(tools, signal);
    const problems = [...profile.problems.map((problem) => `${profile.path}: ${problem}`), ...found.problems];
    const has = (name: string): boolean => hasTool(tools, settings, name);
    const text = parts.promptFor(created, { role, sections: sections.map(({ text }) => text), has });
    const digests = Object.fromEntries(sections.map(({ topic, digest }) => [topic, digest]));
    chat.commit([
      { type: "chat.briefed", agent, text, tools, generation, window, digests, skillFolders, problems },
      ...noticesOf(problems.filter((problem) => !this.#state.briefing?.problems.includes(problem))),
    ]);
  }

  async #update(tools: readonly string[], signal: AbortSignal): Promise<void> {
    const state = this.#state;
    const found = await this.#look(tools, signal);
    const sections = [...found.sections];
    for (const topic of knownTopics(state).filter((known) => !sections.some(({ topic }) => topic === known))) {
      const name = topic.startsWith(INSTRUCTIONS_TOPIC) ? topic.slice(INSTRUCTIONS_TOPIC.length) : "";
      const isNested = name.includes("/") && !name.startsWith("../");
      const [nested] = isNested ? (await this.#lookIn([dirname(name)], signal)).sections : [];
      // One that a summary has taken waits until its folder is entered again.
      if (!nested || hasChanged(state, nested)) sections.push(nested ?? goneSection(topic));
    }
    this.#commit(notesFor(state, sections), found);
  }

  async #look(tools: readonly string[], signal: AbortSignal): Promise<Findings & { window: number }> {
    const { created, briefing } = this.#state;
    const boundary = this.#boundary;
    const wanted = created.skills ?? [];
    const mayLoad = allows(tools, "skills");
    const skills = mayLoad || wanted.length ? await findSkills(this.#scope.parts, boundary.root) : [];
    const files = readsWorkspace(tools) ? findInstructions(boundary) : [];
    const preloaded = wanted
      .flatMap((name) => (briefing ? (skillNamed(skills, name) ?? []) : requireSkill(skills, name)))
      .filter(({ usable }) => usable);
    const listed = mayLoad ? skills.filter((skill) => this.#isOffered(skill) && !preloaded.includes(skill)) : [];
    const window = files.length || listed.length ? await this.#window(signal) : 0;
    const sections = [
      ...instructionSections(files, window),
      ...skillListSection(listed, window),
      ...preloaded.map(preloadedSection),
    ];
    const problems = problemsOf([...files, ...skills], sections);
    return { sections, problems, window, skillFolders: this.#outside(preloaded.map(({ folder }) => folder)) };
  }

  /** The folders are relative to the workspace. */
  async #lookIn(folders: readonly string[], signal: AbortSignal): Promise<Findings> {
    const boundary = this.#boundary;
    const files = folders.flatMap((folder) => instructionsIn(boundary, join(boundary.root, folder)));
    const sections = files.length ? instructionSections(files, await this.#window(signal)) : [];
    return { sections, problems: problemsOf(files, sections), skillFolders: [] };
  }

  async #afterCall(effects: readonly Effect[], signal: AbortSignal): Promise<void> {
    if (this.#preface !== this.#state.history.preface) await this.prepare(signal);
    const places = effects.flatMap((effect) =>
      effect.kind === "move" ? [effect, effect.to] : "zone" in effect ? [effect] : [],
    );
    const folders: string[] = [];
    for (const { path, zone } of places) {
      if (zone !== "workspace" || path === "." || isInUntrackedFolder(`${path}/AGENTS.md`)) continue;
      const names = path.split("/");
      for (const folder of names.map((_, index) => names.slice(0, index + 1).join("/"))) {
        if (!this.#visited.has(folder)) folders.push(folder);
        this.#visited.add(folder);
      }
    }
    if (!folders.length || !readsWorkspace(this.#state.briefing?.tools ?? [])) return;
    const found = await this.#lookIn(folders, signal);
    this.#commit(notesFor(this.#state, found.sections), found);
  }

  async #window(signal: AbortSignal): Promise<number> {
    return (await this.#scope.sideModel.window(signal)).tokens;
  }

  #outside(folders: readonly string[]): string[] {
    return folders.filter((folder) => !isInside(this.#state.created.workspace, folder));
  }

  /** Commits the notes, with whatever is new among the problems and the folders. */
  #commit(notes: readonly LogEventBody[], found: Omit<Findings, "sections">): void {
    const { seq: _, at: __, chatId: ___, turnId: ____, ...briefed } = this.#state.briefing as EventOf<"chat.briefed">;
    const problems = found.problems.filter((problem) => !briefed.problems.includes(problem));
    const folders = this.#outside(found.skillFolders).filter((folder) => !briefed.skillFolders.includes(folder));
    const grown = {
      ...briefed,
      problems: [...briefed.problems, ...problems],
      skillFolders: [...briefed.skillFolders, ...folders],
    };
    const events = [...(problems.length || folders.length ? [grown] : []), ...noticesOf(problems), ...notes];
    if (events.length) this.#scope.chat.commit(events);
  }
}
