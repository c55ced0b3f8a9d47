import { homedir } from "node:os";
import { basename, join, relative, resolve, sep } from "node:path";
import { messageOf, type SkillInfo, TillerError } from "@tiller/protocol";
import { type Boundary, expandHome, isInside } from "@tiller/workspace";
import type { BaseParts } from "../parts.ts";
import { isTrue } from "../settings/values.ts";
import { oneLine, readFrontMatter } from "./front-matter.ts";
import { isThere, namesIn } from "./on-disk.ts";

export interface Skill extends SkillInfo {
  /** With links resolved. */
  readonly folder: string;
  readonly body: string;
  /** `disable-model-invocation`: only the user can load it. */
  readonly isManual: boolean;
  /** The workspace has one of the same name, which is no fault. */
  readonly isReplaced?: true;
}

interface Site {
  readonly boundary: Boundary;
  readonly source: Skill["source"];
  /** Whether a skill may be read from this real folder. */
  mayLieIn(folder: string): boolean;
}

// These three are the Agent Skills specification's.
const NAME = /^[\p{Ll}\p{Lo}\p{N}]+(-[\p{Ll}\p{Lo}\p{N}]+)*$/u;
const MAX_NAME = 64;
const MAX_DESCRIPTION = 1024;
const MAX_SKILLS = 2000;
const LEADS_OUTSIDE =
  'It is a link that leads out of the workspace. To use it, trust the workspace with "tiller trust".';

export function skillFolders(
  { settings, configuration }: BaseParts,
  workspace: string | undefined,
): { global: string; workspace: string | null } {
  const from = (base: string, path: string): string => resolve(base, expandHome(path, homedir()));
  return {
    global: from(configuration.folders.data, settings.AGENT_GLOBAL_SKILLS_DIR),
    workspace: workspace === undefined ? null : from(workspace, settings.AGENT_PROJECT_SKILLS_DIR),
  };
}

function skipped(path: string, name: string, source: Skill["source"], error: unknown): Skill {
  const problems = [messageOf(error)];
  return { name, description: "", path, source, usable: false, problems, folder: "", body: "", isManual: false };
}

/** Throws where a link leads to what may not be read unasked. */
function follow(path: string, { boundary, source, mayLieIn }: Site): string {
  const place = boundary.locate(path, "read");
  const real = boundary.absolute(place);
  if (place.secret || (place.zone === "forbidden" && source === "workspace"))
    throw new Error("It leads to something that may hold passwords or keys.");
  if (!mayLieIn(real)) throw new Error(LEADS_OUTSIDE);
  return real;
}

function warnings(name: string, description: string, folderName: string): string[] {
  return [
    name.normalize() !== folderName.normalize() && `Its name differs from its folder's, ${folderName}.`,
    !NAME.test(name) && "Other clients may want a name of lower-case letters, digits and single hyphens.",
    description.length > MAX_DESCRIPTION && `Its description is cut to ${MAX_DESCRIPTION} characters.`,
  ].filter((warning) => warning !== false);
}

/** Nothing for a folder that is no skill. */
async function readSkill(given: string, site: Site): Promise<Skill[]> {
  const { source, boundary } = site;
  const folderName = basename(given);
  let path = join(given, "SKILL.md");
  try {
    // Looking at another machine's share would hand it the user's credentials.
    if (boundary.isRemote(boundary.locate(given, "read"))) follow(given, site);
    const file = ["SKILL.md", "skill.md"].find((name) => isThere(join(given, name)));
    if (!file) return [];
    path = join(given, file);
    const folder = follow(given, site);
    const real = follow(path, site);
    // Trust covers a linked skill, and not a SKILL.md that points at some other file.
    if (source === "workspace" && !isInside(folder, real) && !isInside(boundary.root, real))
      throw new Error("It is a link that leads out of both its folder and the workspace.");
    const { fields: spelled, body } = await readFrontMatter(real);
    const fields = Object.fromEntries(Object.entries(spelled).map(([key, value]) => [key.toLowerCase(), value]));
    const [name, description] = [oneLine(fields.name) || oneLine(folderName), oneLine(fields.description)];
    if (!description) throw new Error("Its front matter has no description.");
    if (name.length > MAX_NAME * 2) throw new Error(`Its name is too long: keep it to ${MAX_NAME} characters.`);
    const isManual = isTrue(oneLine(fields["disable-model-invocation"]));
    const problems = warnings(name, description, folderName);
    const shown = description.slice(0, MAX_DESCRIPTION).toWellFormed();
    return [{ name, description: shown, path, source, usable: true, problems, folder, body, isManual }];
  } catch (error) {
    return [skipped(path, folderName, source, error)];
  }
}

async function readFolder(folder: string, site: Site): Promise<Skill[]> {
  try {
    if (site.boundary.isRemote(site.boundary.locate(folder, "read"))) follow(folder, site);
    const names = namesIn(folder);
    if (names.length > MAX_SKILLS) throw new Error(`It has more than ${MAX_SKILLS} entries.`);
    return (await Promise.all(names.map((name) => readSkill(join(folder, name), site)))).flat();
  } catch (error) {
    return [skipped(folder, basename(folder), site.source, error)];
  }
}

function withoutDoubles(skills: readonly Skill[]): Skill[] {
  const taken = new Map<string, Skill>();
  return skills.map((skill) => {
    if (!skill.usable) return skill;
    const first = taken.get(skill.name.toLowerCase());
    if (!first) taken.set(skill.name.toLowerCase(), skill);
    const isReplaced = first?.source !== skill.source && { isReplaced: true as const };
    return first
      ? { ...skill, ...isReplaced, usable: false, problems: [`${first.path} has the same name, and is used.`] }
      : skill;
  });
}

/** The workspace's first, since they win. Those that cannot be used are there too. */
export async function findSkills(parts: BaseParts, workspace: string | undefined): Promise<Skill[]> {
  const { global, workspace: own } = skillFolders(parts, workspace);
  const boundary = parts.boundaryOf(workspace ?? parts.configuration.folders.app);
  const globals = isThere(global) ? await readFolder(global, { boundary, source: "global", mayLieIn: () => true }) : [];
  if (own === null || own === global) return withoutDoubles(globals);

  const { root } = boundary;
  const isInWorkspace = isInside(root, own);
  // Only the first name is looked at before it is known where the rest leads.
  if (!isThere(isInWorkspace ? join(root, relative(root, own).split(sep)[0] ?? "") : own))
    return withoutDoubles(globals);
  const isOpen = !isInWorkspace || parts.store.permissions.workspace(root).trusted;
  const allowed = [root, ...globals.flatMap(({ folder }) => folder || [])];
  const mayLieIn = (real: string): boolean => isOpen || allowed.some((folder) => isInside(folder, real));
  return withoutDoubles([...(await readFolder(own, { boundary, source: "workspace", mayLieIn })), ...globals]);
}

export function skillNamed(skills: readonly Skill[], wanted: string): Skill | undefined {
  const name = wanted.trim().toLowerCase();
  const named = skills.filter((skill) => skill.name.toLowerCase() === name);
  return named.find(({ usable }) => usable) ?? named[0];
}

/** For a skill that the user named. */
export function requireSkill(skills: readonly Skill[], name: string): Skill {
  const skill = skillNamed(skills, name);
  if (skill?.usable) return skill;
  if (skill) throw new TillerError("invalid_request", `The skill ${skill.path} cannot be used. ${skill.problems[0]}`);
  const known = skills.flatMap((skill) => (skill.usable ? skill.name : [])).join(", ");
  const advice = known ? `The skills are: ${known}.` : '"tiller skills" shows where to add one.';
  throw new TillerError("invalid_request", `There is no skill ${JSON.stringify(name)}. ${advice}`);
}
