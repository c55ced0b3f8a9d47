import { basename, delimiter, dirname, join } from "node:path";
import { cleanEnv, startModel, tempFolder } from "../../packages/testkit/src/index.ts";
import { FILES, replyTo, SETTINGS, type Step, stepsOf } from "./job.ts";
import { kill, markedProcesses } from "./processes.ts";
import { Server } from "./server.ts";
import { readTree, type Tree } from "./tree.ts";

/** All that one job has to itself. */
export interface Site {
  /** Holds the workspace and the data folder. */
  folder: string;
  workspace: string;
  original: Tree;
  /** Random, and carried by every process of this job and no other. */
  marker: string;
  steps: Step[];
  server: Server;
  rejections: readonly string[];
  /** Where Tiller keeps sandboxes and throw-away copies. */
  sessions: string;
  /** What the MCP server has written, which is outside the workspace and so not undone. */
  tickets(): string;
  close(options: { keepFolder: boolean }): Promise<void>;
}

export async function openSite(): Promise<Site> {
  const folder = tempFolder(Object.fromEntries(Object.entries(FILES).map(([path, text]) => [`work/${path}`, text])));
  // Not the folder's name alone, which would match whoever is looking into the folder.
  const marker = `soak-${basename(folder.path)}`;
  const workspace = join(folder.path, "work");
  const steps = stepsOf(marker);
  const args = [join(import.meta.dirname, "mcp-server.mjs"), join(folder.path, "tickets.log"), marker];
  folder.write("tickets.log", "");
  folder.write("data/mcp.json", JSON.stringify({ tickets: { command: process.execPath, args } }));
  const model = await startModel([], { otherwise: (request) => replyTo(request, steps) });
  const pathName = Object.keys(process.env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  const env = cleanEnv({
    ...SETTINGS,
    TILLER_HOME: join(folder.path, "data"),
    OPENAI_BASE_URL: model.baseUrl,
    OPENAI_MODEL: "soak",
    // PATH reaches even the processes that are given no other variable.
    [pathName]: [dirname(process.execPath), process.env[pathName], join(folder.path, marker)].join(delimiter),
  });
  const server = new Server(workspace, env, marker);
  return {
    folder: folder.path,
    workspace,
    original: readTree(workspace),
    marker,
    steps,
    server,
    rejections: model.rejections,
    sessions: join(folder.path, "data", "sessions"),
    tickets: () => folder.read("tickets.log"),
    async close({ keepFolder }) {
      server.kill("both");
      for (const { pid } of markedProcesses(marker)) kill(pid);
      await model.close();
      if (!keepFolder) folder[Symbol.dispose]();
    },
  };
}
