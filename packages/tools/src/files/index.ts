import type { Tool } from "../tool.ts";
import { applyPatch } from "./apply-patch.ts";
import { deletePath } from "./delete-path.ts";
import { editFile } from "./edit-file.ts";
import { findFiles } from "./find-files.ts";
import { grep } from "./grep.ts";
import { listDir } from "./list-dir.ts";
import { movePath } from "./move-path.ts";
import { readFile } from "./read-file.ts";
import { writeFile } from "./write-file.ts";

export const readingTools: Tool[] = [readFile, listDir, findFiles, grep];

export const fileTools: Tool[] = [...readingTools, writeFile, editFile, applyPatch, movePath, deletePath];
