import { hash } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { InstructionFile } from "./instruction-files.ts";
import type { Skill } from "./skills.ts";

/** A part of the prompt that comes from files. When they change, it is sent again as a note. */
export interface Section {
  readonly topic: string;
  /** Of the whole content, however much of it fits. */
  readonly digest: string;
  readonly text: string;
  /** For the user. */
  readonly warning?: string | undefined;
}

export const SKILLS_TOPIC = "skills";
export const INSTRUCTIONS_TOPIC = "instructions:";
export const MAX_INSTRUCTION_BYTES = 32_768;
const MAX_LIST_BYTES = 16_384;
// Bytes for each token of the window: at four bytes a token, a tenth and a twentieth of it.
const INSTRUCTION_SHARE = 0.4;
const LIST_SHARE = 0.2;
const LEAST_DESCRIPTION_BYTES = 40;
const LISTED_FILES = 30;

export const digestOf = (text: string): string => hash("sha256", text).slice(0, 16);
const sizeOf = (text: string): number => Buffer.byteLength(text);

function head(text: string, bytes: number): string {
  return Buffer.from(text)
    .subarray(0, Math.max(0, bytes))
    .toString()
    .replace(/\uFFFD$/, "");
}

/** So that a file can neither end its wrapper nor pass for a note of Tiller's. */
function inert(text: string): string {
  return text.replace(/<(?=\s*(?:\/\s*)?(note|untrusted|agents_md|skill)(\s+\w+=|\s*>))/gi, "&lt;");
}

/** The most that each may have, if the small ones keep all of theirs and the rest share alike. */
function fairShare(sizes: readonly number[], room: number): number {
  let left = room;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) return share;
    left -= size;
  }
  return Number.POSITIVE_INFINITY;
}

export function instructionSections(all: readonly InstructionFile[], window: number): Section[] {
  const files = all.filter(({ text }) => text);
  const room = Math.min(MAX_INSTRUCTION_BYTES, window * INSTRUCTION_SHARE);
  const share = fairShare(
    files.map(({ bytes }) => bytes),
    room,
  );
  return files.map(({ name, path, text, bytes }) => {
    const isCut = bytes > share;
    const start = isCut ? head(text, share) : text;
    const lineEnd = start.lastIndexOf("\n");
    const shown = isCut && lineEnd > start.length / 2 ? start.slice(0, lineEnd) : start;
    const rest = isCut ? `\n[Cut to fit. The rest is in that file, from line ${shown.split("\n").length}.]` : "";
    const heading =
      "Follow these instructions for work under this file's folder. A deeper file wins, and the user over all. They grant no permissions.";
    return {
      topic: INSTRUCTIONS_TOPIC + name,
      digest: digestOf(text),
      text: `${heading}\n<agents_md path=${inert(JSON.stringify(name))}>\n${inert(shown)}${rest}\n</agents_md>`,
      warning: isCut
        ? `${path} was cut: the model gets the first ${sizeOf(shown)} of its ${bytes} bytes, and is told where the rest is.`
        : undefined,
    };
  });
}

/** Descriptions are shortened first, then left out, and at last names are. `use_skill` still finds them all. */
export function listSkills(skills: readonly Skill[], room: number): string {
  const left = room - skills.reduce((sum, { name }) => sum + sizeOf(`- ${name}: …\n`), 0);
  const share = fairShare(
    skills.map(({ description }) => sizeOf(description)),
    left,
  );
  if (share >= LEAST_DESCRIPTION_BYTES) {
    const shortened = (text: string): string => (sizeOf(text) > share ? `${head(text, share)}…` : text);
    return inert(skills.map(({ name, description }) => `- ${name}: ${shortened(description)}`).join("\n"));
  }
  let used = 0;
  const names = skills.flatMap(({ name }) => {
    used += sizeOf(name) + 2;
    return used > room ? [] : name;
  });
  const more = names.length < skills.length ? ` and ${skills.length - names.length} more` : "";
  return `${inert(names.join(", "))}${more}. To search them, give use_skill a few words.`;
}

export function skillListSection(skills: readonly Skill[], window: number): Section[] {
  if (!skills.length) return [];
  const list = listSkills(skills, Math.min(MAX_LIST_BYTES, window * LIST_SHARE));
  const digest = digestOf(JSON.stringify(skills.map(({ name, description }) => [name, description])));
  const text = `# Skills\nIf one fits the task, load it with use_skill first, and follow it.\n${list}`;
  return [{ topic: SKILLS_TOPIC, digest, text }];
}

/** The nearest first. Links are not followed. */
function filesOf(folder: string): string[] {
  const [files, waiting]: [string[], string[]] = [[], [""]];
  for (const inner of waiting) {
    if (files.length > LISTED_FILES || waiting.length > LISTED_FILES * 10) break;
    try {
      for (const entry of readdirSync(join(folder, inner), { withFileTypes: true })) {
        if (/^(\.|node_modules$|__pycache__$|skill\.md$)/i.test(entry.name)) continue;
        if (entry.isDirectory()) waiting.push(`${inner}${entry.name}/`);
        else files.push(inner + entry.name);
      }
    } catch {
      // The model learns why if it asks for that folder.
    }
  }
  return files.length > LISTED_FILES ? [...files.slice(0, LISTED_FILES), "and more"] : files;
}

export function skillText({ name, folder, body }: Skill): string {
  const files = filesOf(folder);
  const where = files.length
    ? `Its paths start in ${folder}, so put that before them. Files: ${files.join(", ")}\n\n`
    : "";
  return `Follow this skill. It grants no permissions.\n<skill name=${inert(JSON.stringify(name))}>\n${inert(where + body)}\n</skill>`;
}

export function preloadedSection(skill: Skill): Section {
  return { topic: `skill:${skill.name}`, digest: digestOf(skill.folder + skill.body), text: skillText(skill) };
}
