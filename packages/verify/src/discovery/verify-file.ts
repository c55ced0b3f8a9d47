import { join, posix } from "node:path";
import { messageOf } from "@tiller/protocol";
import { isInside, realPath } from "@tiller/workspace";
import { isCommentKey, readJsonFile } from "@tiller/workspace/config";
import * as z from "zod";
import type { Tree } from "./tree.ts";

export const VERIFY_FILE = ".tiller/verify.json";

const MAX_TIMEOUT_SECONDS = 24 * 60 * 60;

const word = z.string().refine((text) => !text.includes("\0"), "must not contain a NUL character");
const command = z.union(
  [word.trim().min(1), z.tuple([word.min(1)], word)],
  'expected a command, such as ["make", "check"]',
);

/** A misspelt name is a mistake, and a comment or a null is not. */
function objectOf<Shape extends z.core.$ZodShape>(shape: Shape): z.ZodType<z.infer<z.ZodObject<Shape>>> {
  const meant = (value: unknown): unknown =>
    typeof value === "object" && value && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).filter(([key, field]) => field !== null && !isCommentKey(key)))
      : value;
  return z.preprocess(meant, z.strictObject(shape));
}

function schemaFor(tree: Tree) {
  const path = word
    .trim()
    .transform((text) => posix.normalize(text.replaceAll("\\", "/")).replace(/^\.\/?$|(?<=.)\/$/, ""))
    .refine((folder) => !/^(\.\.(\/|$)|\/|\w:)/.test(folder), {
      error: "must be relative, and inside the workspace",
      abort: true,
    })
    .refine((folder) => tree.has(folder), { error: "there is no such folder", abort: true })
    .refine(
      (folder) => isInside(realPath(tree.root), realPath(join(tree.root, folder))),
      "is a link that leaves the workspace",
    );
  const project = objectOf({
    path: path.default(""),
    commands: z.array(command),
    timeout_seconds: z.coerce.number("expected a number of seconds").positive().max(MAX_TIMEOUT_SECONDS).optional(),
  });
  return objectOf({
    $schema: z.string().optional(),
    projects: z.array(project).default([]),
    skip: z.array(word.trim().min(1)).default([]),
  });
}

export type VerifyFile = z.infer<ReturnType<typeof schemaFor>>;

/** One that cannot be used is a problem, and reads as empty. */
export async function readVerifyFile(tree: Tree): Promise<VerifyFile> {
  const path = join(tree.root, VERIFY_FILE);
  if (!tree.has(VERIFY_FILE)) return { projects: [], skip: [] };
  try {
    if (tree.text(VERIFY_FILE) === undefined) throw new Error(`${path} cannot be read, or is too large.`);
    return await readJsonFile(path, schemaFor(tree));
  } catch (error) {
    tree.problems.add(messageOf(error).replace(path, VERIFY_FILE));
    return { projects: [], skip: [] };
  }
}
