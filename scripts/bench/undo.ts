import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { calls, type Reply, tempFolder } from "../../packages/testkit/src/index.ts";
import { duration, median, megabytes, table } from "./figures.ts";
import { startSession } from "./session.ts";

const SIZES = [20, 20_000, 200_000];
const FILES_IN_FOLDER = 20;
const FILE_BYTES = 1000;
const STEPS = 11;

/** No two files are alike, so nothing is saved by sharing contents. */
export function fill(workspace: string, count: number): void {
  for (let index = 0; index < count; index++) {
    const number = Math.floor(index / FILES_IN_FOLDER);
    const folder = join(workspace, `part-${Math.floor(number / 50)}`, `folder-${number}`);
    if (index % FILES_IN_FOLDER === 0) mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `file-${index}.txt`), "".padEnd(FILE_BYTES, `line of file ${index}\n`));
  }
  writeFileSync(join(workspace, "notes.txt"), "version 0\n");
}

function bytesIn(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
}

const commands = (count: number): Reply[] =>
  Array.from({ length: count }, (_, step) => calls("shell", { command: `echo ${step} >> log.txt` }));

const edits = (count: number): Reply[] =>
  Array.from({ length: count }, (_, step) =>
    calls("edit_file", { path: "notes.txt", old_string: `version ${step}`, new_string: `version ${step + 1}` }),
  );

async function measure(count: number): Promise<Map<string, string>> {
  using workspace = tempFolder();
  using home = tempFolder();
  using untrackedHome = tempFolder();
  fill(workspace.path, count);

  // Past the limit of files there is no baseline, and what is left is the cost of the command and its sandbox.
  const untracked = await startSession(workspace.path, { TILLER_HOME: untrackedHome.path, UNDO_MAX_FILES: "1" });
  const [firstFloor = 0, ...floors] = await untracked.turn(commands(STEPS + 1));
  const [floor, floorMemory] = [median(floors), await untracked.close()];

  const tracked = await startSession(workspace.path, { TILLER_HOME: home.path });
  const [first = 0, ...steps] = await tracked.turn([...commands(STEPS + 1), ...edits(STEPS)]);
  const [nextTurn = 0] = await tracked.turn(commands(1));
  const memory = await tracked.close();
  const disk = bytesIn(join(home.path, "undo"));

  const unwatched = await startSession(workspace.path, { TILLER_HOME: home.path, UNDO_WATCH: "false" });
  const [restart = 0, ...scans] = await unwatched.turn(commands(count > 100_000 ? 2 : STEPS + 1));
  await unwatched.close();

  return new Map([
    ["Building the baseline, added to the first command", duration(first - firstFloor)],
    ["Checking it in a new process, without the watcher", duration(restart - firstFloor)],
    ["Peak memory (untracked)", `${megabytes(memory)} (${megabytes(floorMemory)})`],
    ["Disk (the files themselves)", `${megabytes(disk)} (${megabytes(count * FILE_BYTES)})`],
    ["An edit, whole step", duration(median(steps.slice(STEPS)))],
    ["A mutating command, untracked, whole step", duration(floor)],
    ["Added to it by undo", duration(median(steps.slice(0, STEPS)) - floor)],
    ["Added to the first command of a later turn", duration(nextTurn - floor)],
    ["Added without the watcher", duration(median(scans) - floor)],
  ]);
}

/** What the ledger costs, from the smallest folder to a very large one. */
export async function undo(): Promise<string> {
  const columns: Map<string, string>[] = [];
  for (const count of SIZES) {
    console.error(`Measuring ${count.toLocaleString("en")} files`);
    columns.push(await measure(count));
  }
  const rows = [...(columns[0]?.keys() ?? [])].map((name) => [name, ...columns.map((cells) => cells.get(name) ?? "")]);
  return table([["", ...SIZES.map((count) => `${count.toLocaleString("en")} files`)], ...rows]);
}
